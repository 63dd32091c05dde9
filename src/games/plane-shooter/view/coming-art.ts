import { type Art, cycle, type Painter, times, TURN } from '../../../kit/index.js';
import * as blasts from '../art/blasts.js';
import { CORONA } from '../art/bosses.js';
import { CRAFT } from '../art/enemies.js';
import { BULLETS, GEM, GEM_TURNS, HALO, PICKUPS } from '../art/items.js';
import { BANKS, SEEKER, SHIP } from '../art/ship.js';
import { breedOf } from '../rules/spawning.js';
import type { Battle } from '../rules/world.js';

const EXPLOSIONS = [
  blasts.SMALL_FIREBALL,
  blasts.GOLD_GLINT,
  blasts.CHARGE,
  blasts.LARGE_FIREBALL,
  blasts.SHOCK_RING,
  blasts.EMBER,
];

function drawAll(painter: Painter, art: Art, variants: number): void {
  times(variants, (variant) => painter.draw(art, 0, 0, variant));
}

function drawAllRound(painter: Painter, art: Art, variant = 0): void {
  const { angles = 1 } = art;
  times(angles, (step) => painter.turned((step * TURN) / angles).draw(art, 0, 0, variant));
}

/** Draws, for `painter.prepare`, what this stage and the next will show, with what comes soonest first. */
export function drawComingArt(painter: Painter, battle: Battle, contrast: number): void {
  const { balance, level } = battle;
  const enemiesOf = (stage: number): Set<keyof typeof CRAFT> => {
    const { waves, setPiece, boss } = cycle(balance.stages, stage - 1);
    const breeds = [...waves, ...(setPiece?.waves ?? [])].map(([name]) => breedOf(battle, name));
    return new Set([...breeds.flatMap(({ name, head = name }) => [name, head]), 'rubble', boss ?? 'scout']);
  };
  const drawCraft = (name: keyof typeof CRAFT): void => {
    const craft = CRAFT[name];
    painter.draw(craft, 0, 0, contrast);
    painter.flashed().draw(craft, 0, 0, contrast);
    drawAllRound(painter, blasts.shard(craft.livery));
    if (name === 'eclipse') painter.draw(CORONA, 0, 0);
  };
  const [first = 'scout', ...others] = new Set([...enemiesOf(level), ...enemiesOf(level + 1)]);
  drawAll(painter, SHIP, 2 * BANKS + 1);
  drawCraft(first);
  drawAll(painter, GEM, GEM_TURNS);
  for (const art of EXPLOSIONS) drawAll(painter, art, blasts.BLAST_VARIANTS);
  for (const art of [HALO, ...Object.values(PICKUPS)]) painter.draw(art, 0, 0);
  others.forEach(drawCraft);
  for (const art of Object.values(BULLETS)) drawAllRound(painter, art, contrast);
  drawAllRound(painter, SEEKER);
}
