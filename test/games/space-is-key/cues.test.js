import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BEEPS } from '../../../src/element/one-button.ts';
import { Cues } from '../../../src/games/space-is-key/cues.ts';
import { rules } from '../../../src/games/space-is-key/rules/index.ts';
import { playOut, startRun } from '../../support/runs.js';

/** A player who sees nothing, and presses `delay` ticks after each high beep. */
function byEar(given, delay) {
  const run = startRun(rules, { ...given, lives: 1 });
  const cues = new Cues();
  const beeps = new Map();
  const world = playOut(run, ({ world }) => {
    const beep = cues.due(world);
    if (beep) beeps.set(world.tick, beep);
    if (beeps.get(world.tick - delay) === BEEPS.high) run.send('jump');
  });
  return { world, beeps };
}

describe("the runner's sound cues", () => {
  for (const [difficulty, latest] of [
    ['easy', 5],
    ['normal', 4],
    ['hard', 3],
  ]) {
    it(`win on ${difficulty} for a player who presses within ${latest} ticks of each high beep`, () => {
      for (const stageSet of ['first', 'second']) {
        for (let delay = 0; delay <= latest; delay++) {
          assert.equal(byEar({ difficulty, stageSet }, delay).world.score, 4500, `${stageSet}, ${delay}`);
        }
      }
    });
  }

  for (const mode of ['stages', 'endless']) {
    it(`count every jump of the ${mode} in with two low beeps, even just after the turn of a row`, () => {
      const { world, beeps } = byEar({ mode, targetScore: 9000 }, 2);
      assert.equal(world.outcome, 'won');
      assert.equal(beeps.size, 3 * world.jumps);
      for (const [tick, beep] of beeps) {
        if (beep === BEEPS.high)
          assert.deepEqual([beeps.get(tick - 20), beeps.get(tick - 10)], [BEEPS.low, BEEPS.low]);
      }
    });
  }
});
