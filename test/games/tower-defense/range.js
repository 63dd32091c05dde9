import assert from 'node:assert/strict';
import { spawn } from '../../../src/games/tower-defense/rules/enemies.ts';
import { rules } from '../../../src/games/tower-defense/rules/index.ts';
import { SPECIALITIES, TOWER_KINDS } from '../../../src/games/tower-defense/rules/kinds.ts';
import { playOut, startRun } from '../../support/runs.js';

export const wait = (run, seconds) => playOut(run, () => {}, seconds);
export const lost = (enemy) => enemy.fullHealth - enemy.health;

/**
 * A straight road in calm weather with no waves on it, and one tower beside the place 100 pixels along it.
 * `name` is a kind of tower or a speciality.
 */
export function range(name, given) {
  const run = startRun(rules, { path: '0,5 R20', gold: 10000, ...given });
  const { world } = run;
  Object.assign(world, { wave: 1, waveAt: Infinity, weatherAt: Infinity });
  const build = (wanted, column, row) => {
    const kind = TOWER_KINDS.find((each) => SPECIALITIES[each].includes(wanted)) ?? wanted;
    assert.ok(run.send('build', column, row, TOWER_KINDS.indexOf(kind)));
    if (kind !== wanted) {
      while (run.send('upgrade', column, row));
      assert.ok(run.send('specialise', column, row, SPECIALITIES[kind].indexOf(wanted)));
    }
    return world.towers.at(-1);
  };
  const add = (kind, walked = 100, vigour = 100) => {
    const breed = world.balance.enemies.find((each) => each.kind === kind);
    return spawn(world, breed, { number: 1, vigour, left: Infinity }, world.board.tracks[0], walked);
  };
  const stand = (...details) => Object.assign(add(...details), { stunnedUntil: Infinity });
  return { run, world, tower: name && build(name, 2, 4), build, add, stand };
}
