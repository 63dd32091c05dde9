import { rules } from '../../../src/games/plane-shooter/rules/index.ts';
import { dropPickup } from '../../../src/games/plane-shooter/rules/pickups.ts';
import { launch } from '../../../src/games/plane-shooter/rules/shots.ts';
import { spawn } from '../../../src/games/plane-shooter/rules/spawning.ts';
import { startRun } from '../../support/runs.js';

/** A run in which no wave comes, the guns are still and the shield is down, with ways to put things into it. */
export function openArena(settings = {}) {
  const run = startRun(rules, { autoFire: false, ...settings });
  const { world } = run;
  const { ship, balance } = world;
  world.countdown = Infinity;
  ship.shield = 0;
  return {
    run,
    world,
    ship,
    /** Returns what happened. */
    step(ticks = 1) {
      for (let tick = 0; tick < ticks; tick++) run.step();
      return world.happenings.splice(0);
    },
    /** An enemy that neither moves nor shoots, unless `changes` says so. */
    dummy(x, y, changes = {}) {
      const still = { path: 'stalk', speed: 0, sway: 0, phases: [[]] };
      return Object.assign(spawn(world, { ...balance.roster.scout, ...still, ...changes }, x), { y });
    },
    shootAtShip(offset = 0, speed = 300) {
      const bullet = Object.assign(world.bullets.take(), { name: 'pellet', grazed: false });
      launch(bullet, ship.x + offset, ship.y - 40, Math.PI / 2, speed);
    },
    give(name) {
      dropPickup(world, name, ship.x, ship.y);
      run.step();
    },
  };
}

export function ofKind(happenings, kind) {
  return happenings.filter((happening) => happening.kind === kind);
}
