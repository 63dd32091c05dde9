import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { commonSettings } from '../../src/engine/common-settings.ts';
import { verdict } from '../../src/verify/verdict.ts';
import { startRun } from '../support/runs.js';

const rules = {
  game: 'adder',
  settings: commonSettings,
  editions: [{}],
  commands: {
    add: { args: ['points'], apply: (world, points = 0) => points > 0 && (world.score += points) > 0 },
  },
  begin: (world) => world,
  step() {},
  seedMatters: () => false,
  stats: () => ({}),
};

describe('a run', () => {
  it('records what it applied, whatever values were sent', () => {
    const run = startRun(rules);
    for (const values of [[1.6], [], [NaN], [-4], [10, 20], [2 ** 31 - 1], [100]]) run.send('add', ...values);
    assert.equal(run.world.score, 2 ** 31 + 111);
    assert.equal(verdict([rules], run.replay(), { game: 'adder', seed: 'test' }).score, run.world.score);
  });

  it('is won at its target, and then takes neither commands nor ticks', () => {
    const run = startRun(rules, { targetScore: 5 });
    run.send('add', 5);
    run.step();
    assert.deepEqual(
      [run.send('add', 1), run.world.outcome, run.world.score, run.world.tick],
      [false, 'won', 5, 0],
    );
  });
});
