// What towers do besides attacking: they help their neighbours, and they earn gold.

import { within } from '../../../kit/rules.js';
import { terrainAt } from './board.js';
import { centreOf, type Tile, TILE, tilesApart } from './grid.js';
import { earn, type Enemy, type Fitting, type Piece, type Siege, type Tower } from './world.js';

/** No tower helps further than this. */
const INFLUENCE = 3 * TILE;

/** Of several neighbours that give the same kind of help, the best counts. Only an attack is helped. */
export function fittingOf(siege: Siege, { design, level }: Piece, tile: Tile): Fitting {
  const place = centreOf(tile);
  const neighbours = siege.cells.towers.near(place, INFLUENCE).filter((other) => tilesApart(other, tile));
  const helpers = neighbours.filter((other) => within(other, place, other.level.range ?? 0));
  const guarded = !!level.guards || helpers.some((helper) => helper.level.guards);
  const { range = 0, reload = 0 } = level;
  if (!design.attack) return { range, reload, might: 1, mood: undefined, guarded };
  const help = (kind: 'haste' | 'might' | 'sight'): number =>
    Math.max(0, ...helpers.map((helper) => helper.level[kind] ?? 0));
  const { haze = 1, chill = 1 } = siege.weather ?? {};
  const { hill, rune } = siege.balance.plots ?? {};
  const terrain = terrainAt(siege.board, tile);
  const cold = neighbours.some((other) => tilesApart(other, tile) === 1) ? 1 : chill;
  return {
    range: range * (1 + help('sight') + (hill && terrain === 'hill' ? hill.sight : 0)) * haze,
    reload: (reload * cold) / (1 + help('haste')),
    might: 1 + help('might') + (rune && terrain === 'rune' ? rune.might : 0),
    mood: cold > 1 ? 'chilled' : help('haste') ? 'hastened' : undefined,
    guarded,
  };
}

export function refit(siege: Siege, tower: Tower): void {
  Object.assign(tower, fittingOf(siege, tower, tower));
}

/** Follows a tower that was built, changed or lost. */
export function refitAround(siege: Siege, changed: Tower): void {
  for (const tower of siege.cells.towers.near(changed, INFLUENCE)) refit(siege, tower);
}

function pay(siege: Siege, tower: Tower, gold: number): void {
  earn(siege, gold);
  siege.happenings.push({ kind: 'income', tower, gold });
}

export function payIncome(siege: Siege): void {
  const saved = siege.gold;
  for (const tower of siege.towers) {
    const { income, interest } = tower.level;
    if (income)
      pay(
        siege,
        tower,
        income + (interest ? Math.min(interest.most, Math.floor(saved * interest.share)) : 0),
      );
  }
}

/** An enemy pays one toll at most. */
export function takeToll(siege: Siege, enemy: Enemy): void {
  for (const tower of siege.cells.towers.near(enemy, INFLUENCE)) {
    const { toll } = tower.level;
    if (!toll || !within(tower, enemy, tower.range)) continue;
    pay(siege, tower, Math.round(toll * enemy.breed.bounty));
    return;
  }
}
