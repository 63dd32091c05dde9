import { cycle, nearest, times } from '../../src/engine/lists.js';
import { resolveSettings } from '../../src/engine/rules.js';
import { Run } from '../../src/engine/run.js';
import { build, canBuildOn, specialise, upgrade } from '../../src/games/tower-defense/rules/building.js';
import { spawn } from '../../src/games/tower-defense/rules/enemies.js';
import { type Tile, TILE, TILES, tilesApart } from '../../src/games/tower-defense/rules/grid.js';
import { type CommandName, rules } from '../../src/games/tower-defense/rules/index.js';
import { TOWER_KINDS } from '../../src/games/tower-defense/rules/kinds.js';
import { pickTargets } from '../../src/games/tower-defense/rules/targeting.js';
import type { Siege } from '../../src/games/tower-defense/rules/world.js';

export const USUAL = { towers: 20, enemies: 25 };
export const CROWDED = { towers: 100, enemies: 500 };

/** The settings under which a crowd lasts: no tower falls, and the slowest walk keeps enemies on the road. */
export const CROWD_SETTINGS = { map: 'meadow', invincible: true, enemySpeed: 0.25 };
const UNKILLABLE = 1000;

/** Fills a fresh world with towers of every kind and level beside the road, and enemies along it. */
export function crowd(siege: Siege, size = CROWDED): void {
  const road = siege.board.routes.flat();
  const gap = (tile: Tile): number => Math.min(...road.map((paved) => tilesApart(tile, paved)));
  const plots = TILES.filter((tile) => canBuildOn(siege, tile)).sort((a, b) => gap(a) - gap(b));
  const { gold } = siege;
  siege.gold = Infinity;
  plots.slice(0, size.towers).forEach(({ column, row }, index) => {
    build(siege, column, row, index % TOWER_KINDS.length);
    const steps = Math.floor(index / TOWER_KINDS.length) % 5;
    times(steps, () => upgrade(siege, column, row));
    if (steps > 2) specialise(siege, column, row, steps - 3);
  });
  const track = nearest(siege.board.tracks, 0);
  const breeds = siege.balance.enemies.filter(({ boss }) => !boss);
  const assault = { number: 1, vigour: UNKILLABLE, left: Infinity };
  times(size.enemies, (index) => {
    const walked = (0.8 * track.length * TILE * index) / size.enemies;
    // With its powers spent, no witch adds to the count.
    spawn(siege, cycle(breeds, index), assault, track, walked).powerUses = Infinity;
  });
  Object.assign(siege, { gold, wave: 1, waveAt: Infinity });
  siege.happenings.length = 0;
}

export function crowdedRun(size = CROWDED): Run<Siege, CommandName> {
  const settings = resolveSettings(rules, 'normal', CROWD_SETTINGS);
  const run = new Run(rules, {
    seed: 'crowd',
    difficulty: 'normal',
    edition: rules.editions.length,
    settings,
  });
  crowd(run.world, size);
  return run;
}

/** The milliseconds that the usual towers take to choose their targets once, at best of several tries. */
export function timeTargeting(enemies: number, rounds = 500): number {
  const { world } = crowdedRun({ towers: USUAL.towers, enemies });
  const tries = times(9, () => {
    const start = performance.now();
    for (let round = 0; round < rounds; round++) {
      for (const tower of world.towers) tower.targets = pickTargets(world, tower);
    }
    return (performance.now() - start) / rounds;
  });
  return Math.min(...tries);
}

/** Targeting at a usual wave and at ten times it. A `ratio` near 10 is linear growth. */
export function targetingGrowth(): { usual: number; tenfold: number; ratio: number } {
  const usual = timeTargeting(USUAL.enemies);
  const tenfold = timeTargeting(10 * USUAL.enemies);
  return { usual, tenfold, ratio: tenfold / usual };
}
