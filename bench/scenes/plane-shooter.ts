import { TURN } from '../../src/engine/maths.js';
import { Random } from '../../src/engine/random.js';
import { resolveSettings } from '../../src/engine/rules.js';
import { Run } from '../../src/engine/run.js';
import { flyBullets, ram } from '../../src/games/plane-shooter/rules/collisions.js';
import { rules } from '../../src/games/plane-shooter/rules/index.js';
import { flyMissiles } from '../../src/games/plane-shooter/rules/missiles.js';
import { launch } from '../../src/games/plane-shooter/rules/shots.js';
import { spawn } from '../../src/games/plane-shooter/rules/spawning.js';
import { launchMissile } from '../../src/games/plane-shooter/rules/weapons.js';
import { type Battle, FIELD } from '../../src/games/plane-shooter/rules/world.js';

/** The rule settings of the crowded scene. */
export const CROWDED = { fireLevel: 40, invincible: true, mode: 'endless' };

const ENEMY_SHARE = 0.15;
const MISSILE_SHARE = 0.35;
/** Each size is timed over this many things in all, so that small and large ones get as fair a sample. */
const THINGS_TIMED = 400_000;

export function countThings({ enemies, missiles, bullets, pickups }: Battle): number {
  return enemies.live.length + missiles.live.length + bullets.live.length + pickups.live.length;
}

/** Tops a world up to `things` on screen. Call it before each tick to keep the scene crowded. */
export function crowd(battle: Battle, things: number, random: Random): void {
  const { enemies, missiles, bullets, balance } = battle;
  const breeds = Object.values(balance.roster).filter(({ phases }) => phases.length === 1);
  while (countThings(battle) < things) {
    const x = random.between(0, FIELD.width);
    const y = random.between(0, FIELD.height);
    const direction = random.between(0, TURN);
    if (enemies.live.length < things * ENEMY_SHARE) {
      spawn(battle, random.pick(breeds), x).y = y;
    } else if (missiles.live.length < things * MISSILE_SHARE) {
      launchMissile(battle, x, y, direction);
    } else {
      launch(bullets.take(), x, y, direction, 140);
    }
  }
}

/** A run at `fire-level="40"` with `things` on screen. */
export function crowdedRun(things = 1000, seed = 'crowd'): Run<Battle> {
  const settings = resolveSettings(rules, 'normal', CROWDED);
  const run = new Run(rules, { seed, difficulty: 'normal', edition: rules.editions.length, settings });
  crowd(run.world, things, new Random(seed));
  return run;
}

/** The median milliseconds for one tick's collisions among `things`. */
export function timeCollisions(things: number, now = (): number => performance.now()): number {
  const { world } = crowdedRun(0);
  const random = new Random('collisions');
  const samples: number[] = [];
  for (let timed = 0; timed < THINGS_TIMED; timed += things) {
    for (const pool of [world.enemies, world.missiles, world.bullets, world.pickups]) pool.clear();
    world.happenings.length = 0;
    crowd(world, things, random);
    const start = now();
    flyMissiles(world);
    flyBullets(world);
    for (const enemy of world.enemies.live) ram(world, enemy);
    samples.push(now() - start);
  }
  return samples.sort((a, b) => a - b)[samples.length >> 1] ?? 0;
}

export interface CollisionCost {
  readonly things: number;
  readonly milliseconds: number;
  /** The cost of each thing, over that in the smallest scene. It stays near 1 if the cost is linear. */
  readonly ratio: number;
}

export function collisionCosts(sizes: readonly number[] = [100, 1000, 10_000]): CollisionCost[] {
  // Warms the compiler up.
  timeCollisions(1000);
  let base: number | undefined;
  return sizes.map((things) => {
    const milliseconds = timeCollisions(things);
    base ??= milliseconds / things;
    return { things, milliseconds, ratio: milliseconds / things / base };
  });
}
