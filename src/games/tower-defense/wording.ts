// Sentences about the world, for the HUD and for screen readers.

import { TICK } from '../../kit/index.js';
import { layoutOf } from './layout.js';
import { groupsOf, type Level, type Wave } from './rules/balance.js';
import { terrainAt } from './rules/board.js';
import { towerAt } from './rules/building.js';
import { type Tile, TILE, tilesApart } from './rules/grid.js';
import { MAP_NAMES, type Skill } from './rules/kinds.js';
import type { Piece, Siege } from './rules/world.js';
import type { SiegeContext, Topic } from './context.js';

export function about(context: SiegeContext, kind: Topic): string {
  return context.text(`${kind}About`);
}

export function reading(context: SiegeContext, name: 'lives' | 'gold'): string {
  return `${context.text(name)} ${context.world[name]}`;
}

export function secondsUntil(siege: Siege, tick: number): number {
  return Math.max(0, Math.ceil((tick - siege.tick) * TICK));
}

/** Why a skill cannot be used now. */
export function skillRefusal(context: SiegeContext, skill: Skill): string {
  const { world } = context;
  const seconds = secondsUntil(world, world.skillReadyAt[skill]);
  const reason = seconds ? 'recharging' : world.wave ? 'noEnemies' : 'notStarted';
  return context.text(reason, { name: context.text(skill), seconds });
}

export function mapName(context: SiegeContext, map: string): string {
  return context.text('mapNames').split('|')[MAP_NAMES.findIndex((name) => name === map)] ?? '';
}

/** The key of a tower's name, and with `About` of what it does. */
export function nameKeyOf({ design, level }: Piece): Topic {
  return level.speciality ?? design.kind;
}

export function towerName(context: SiegeContext, { design, rank, level }: Piece): string {
  return level.speciality
    ? context.text(level.speciality)
    : context.text('ranked', { name: context.text(design.kind), level: rank + 1 });
}

/** In Arabic, the figures on either side of an arrow would otherwise change places. */
function leftToRight(text: string): string {
  return `\u2066${text}\u2069`;
}

/** A level's figures, each with an arrow to the `next` level's where that differs. */
export function figures(context: SiegeContext, level: Level, next = level): string {
  const { number } = context;
  const change = (figure: (of: Level) => string): string =>
    leftToRight([...new Set([figure(level), figure(next)])].join('→'));
  const range = change(({ range = 0 }) => number(Math.round((10 * range) / TILE) / 10));
  if (level.income)
    return context.text('incomeFigures', { gold: change(({ income = 0 }) => number(income)) });
  if (level.haste)
    return context.text('hasteFigures', {
      percent: change(({ haste = 0 }) => number(Math.round(100 * haste))),
      range,
    });
  return context.text('figures', {
    damage: change(
      ({ damage = 0, poison, targets }) =>
        `${number(damage)}${poison ? `+${number(poison)}` : ''}${targets ? `×${targets}` : ''}`,
    ),
    reload: change(({ reload = 0 }) => number(reload)),
    range,
  });
}

/** Lets a list with dots between its phrases break only after a dot. */
export function phrases(list: string): string {
  return list.replace(/([^\u00b7]) /g, '$1\u00a0');
}

export function waveContents(context: SiegeContext, wave: Wave | undefined): string {
  return groupsOf(context.world.balance, wave)
    .map(({ breed, count }) => `${context.text(breed.kind)} ×${count}`)
    .join(', ');
}

function whatIsOn(context: SiegeContext, tile: Tile): string {
  const { board } = context.world;
  const tower = towerAt(context.world, tile);
  const terrain = terrainAt(board, tile) ?? 'scenery';
  if (tower) return towerName(context, tower);
  if (!tilesApart(tile, board.base)) return context.text('base');
  const roadside = terrain === 'free' && board.routes.flat().some((paved) => tilesApart(tile, paved) === 1);
  return context.text(roadside ? 'roadside' : terrain);
}

/** Columns and rows count from 1, as the player sees them. */
export function describeTile(context: SiegeContext, tile: Tile): string {
  const { upright } = layoutOf(context.painter.field);
  const [column, row] = upright ? [tile.row, tile.column] : [tile.column, tile.row];
  return context.text('tile', { column: column + 1, row: row + 1, what: whatIsOn(context, tile) });
}
