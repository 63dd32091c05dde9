import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { times } from '../../../src/engine/lists.ts';
import { readReplay } from '../../../src/engine/replay/format.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { conflictIn } from '../../../src/engine/conflicts.ts';
import { DIFFICULTIES } from '../../../src/engine/settings.ts';
import { rules } from '../../../src/games/space-is-key/rules/index.ts';
import { playOut, SEEDED, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';

const idle = () => {};

function stepUntil(run, done) {
  while (!done(run.world)) {
    assert.ok(!run.world.outcome && run.world.tick < 10_000, 'It never happened.');
    run.step();
  }
  return run.world;
}

/** A run whose square is about to enter its first row. */
function entering(given) {
  const run = startRun(rules, given);
  stepUntil(run, (world) => world.rowTick === 0);
  return run;
}

function conflictOf(given, difficulty = 'normal') {
  return conflictIn(rules, difficulty, given);
}

describe('the square', () => {
  it('runs 240 pixels a second, and goes straight on into the next row', () => {
    const run = entering({ levels: 'empty / empty' });
    const start = run.world.square.x;
    assert.equal(playOut(run, idle, 1).square.x - start, 240);
    stepUntil(run, (world) => world.row === 1);
    run.step();
    assert.equal(run.world.square.x, start + 4);
  });

  it('jumps 50 pixels high for two thirds of a second', () => {
    const run = entering({ levels: 'empty' });
    run.send('jump');
    const heights = times(40, () => (run.step(), run.world.square.height));
    assert.ok(Math.abs(Math.max(...heights) - 50) < 1e-9);
    assert.equal(heights.indexOf(0), 39);
  });

  it('cannot jump in the air, but keeps a press made just before landing', () => {
    const run = entering({ levels: 'empty' });
    run.send('jump');
    stepUntil(run, (world) => world.rowTick === 32);
    assert.equal(run.send('jump'), false);
    run.step();
    assert.equal(run.send('jump'), true);
    assert.equal(stepUntil(run, (world) => world.jumps === 2).rowTick, 40);
    assert.equal(playOut(run, idle).jumps, 2);
  });

  it('turns evenly through half a turn and lands flat, for any gravity and jump', () => {
    const within = ({ min, max }) => fc.double({ min, max, noNaN: true });
    const { gravity, jumpSpeed } = rules.settings;
    fc.assert(
      fc.property(fc.record({ gravity: within(gravity), jumpSpeed: within(jumpSpeed) }), (physics) => {
        const run = entering({ ...physics, levels: 'empty', runSpeed: 100 });
        const { square, happenings } = run.world;
        const turns = [];
        run.send('jump');
        stepUntil(run, () => happenings.at(-1).kind === 'land' || void turns.push(square.turn));
        turns.forEach((turn, tick) => assert.equal(turn, tick / turns.length));
        assert.deepEqual([square.turn, square.height], [0, 0]);
        const lateness = turns.length - (120 * physics.jumpSpeed) / physics.gravity;
        assert.ok(lateness >= 0 && lateness < 1);
      }),
      SEEDED,
    );
  });

  it('shatters on a block and starts that row again, deaf to a press that came too late', () => {
    const run = entering({ levels: 'empty / block 200' });
    const world = stepUntil(run, ({ deaths }) => deaths === 1);
    assert.deepEqual([world.happenings.at(-1).kind, world.row, world.square.x], ['shatter', 1, -10]);
    assert.equal(run.send('jump'), false);
    assert.ok(playOut(run, idle, 0.5).square.x > 0);
  });

  for (const kind of ['roof', 'lift']) {
    it(`passes under a ${kind} unless it jumps`, () => {
      const given = { levels: `${kind} 200 w200`, lives: 1 };
      assert.equal(playOut(startRun(rules, given), idle).outcome, 'won');
      assert.equal(playOut(startRun(rules, given), (run) => run.send('jump')).outcome, 'lost');
    });
  }

  for (const kind of ['block', 'pop', 'drop', 'charge', 'flee', 'bounce']) {
    it(`must jump a ${kind}`, () => {
      const given = { levels: `${kind} 300`, lives: 1 };
      assert.equal(playOut(startRun(rules, given), idle).outcome, 'lost');
      assert.equal(playOut(startRun(rules, given), createBot()).outcome, 'won');
    });
  }

  it('changes its speed in a zone', () => {
    const strides = ['fast 0', 'slow 0'].map((levels) => {
      const { square } = playOut(startRun(rules, { levels }), idle, 2);
      return Math.round(60 * (square.x - square.previousX));
    });
    assert.deepEqual(strides, [360, 168]);
  });
});

describe('a run', () => {
  it('scores 100 for a row, less 10 for each death on it, and at least 10', () => {
    const scores = [0, 1, 9, 12].map((deaths) => {
      const run = startRun(rules, { levels: 'block 200 / empty' });
      stepUntil(run, (world) => world.deaths === deaths);
      return playOut(run, createBot()).score;
    });
    assert.deepEqual(scores, [200, 190, 110, 110]);
  });

  it('ends when the deaths reach the lives', () => {
    const ends = DIFFICULTIES.map((difficulty) => playOut(startRun(rules, { difficulty }), idle, 200));
    assert.deepEqual(
      ends.map(({ outcome }) => outcome),
      [undefined, 'lost', 'lost'],
    );
    assert.deepEqual(rules.stats(ends[2]), { deaths: 10, jumps: 0, rowsCleared: 0, flawlessRows: 0 });
    assert.equal(ends[1].deaths, 40);
  });

  it('starts at the given stage, and is won after the last', () => {
    const world = playOut(startRun(rules, { stage: 14 }), createBot());
    assert.deepEqual([world.outcome, world.level, world.score], ['won', 15, 600]);
  });

  it('is won at the target score, and by an invincible square that never jumps', () => {
    assert.equal(playOut(startRun(rules, { targetScore: 250 }), createBot()).score, 300);
    assert.equal(playOut(startRun(rules, { invincible: true }), idle).score, 4500);
  });

  it('gives the same endless rows for a seed however it is played, and others for another', () => {
    const rowsAtStageFive = (seed, errorMs) => {
      const run = startRun(rules, { seed, mode: 'endless', lives: 'unlimited' });
      const bot = createBot({ errorMs });
      return stepUntil(run, (world) => (bot(run), world.level === 5)).rows;
    };
    assert.deepEqual(rowsAtStageFive('a', 0), rowsAtStageFive('a', 100));
    assert.notDeepEqual(rowsAtStageFive('a', 0), rowsAtStageFive('b', 0));
  });

  it("plays the author's rows first in endless mode", () => {
    const { rows } = startRun(rules, { mode: 'endless', levels: 'empty' }).world;
    assert.deepEqual(
      rows.map((row) => row.length > 0),
      [false, true, true],
    );
  });

  it('plays the same from its replay', () => {
    for (const given of [{}, { mode: 'endless' }, { levels: 'block 200 w70 / fast 90, flee 300' }]) {
      const run = startRun(rules, given);
      const world = playOut(run, createBot({ errorMs: 90 }), 120);
      const playback = new Playback(readReplay(run.replay(), [rules]));
      while (!playback.finished) playback.skip();
      assert.deepEqual(rules.stats(playback.run.world), rules.stats(world));
      assert.equal(playback.run.world.score, world.score);
    }
  });
});

describe('settings that make no game', () => {
  it('does not include the defaults, or a gentle change', () => {
    for (const difficulty of DIFFICULTIES) assert.equal(conflictOf({}, difficulty), undefined);
    assert.equal(conflictOf({ runSpeed: 245, gravity: 890 }), undefined);
  });

  it('names physics that make a built-in row impossible', () => {
    const { names, message } = conflictOf({ gravity: 3000 });
    assert.deepEqual(names, ['gravity']);
    assert.match(message, /impossible\. Row 1, position 1: "block 340"/);
    assert.deepEqual(conflictOf({ runSpeed: 100 }).names, ['runSpeed']);
    assert.deepEqual(conflictOf({ jumpSpeed: 150, mode: 'endless' }).names, ['jumpSpeed']);
  });

  it('names a jump that would leave the row', () => {
    assert.match(conflictOf({ jumpSpeed: 600 }).message, /200 high/);
  });

  it("names the author's row and piece that cannot be passed", () => {
    const { names, message } = conflictOf({ levels: 'block 200 / block 150, block 400 h60, block 500' });
    assert.deepEqual(names, ['levels']);
    assert.match(message, /^Row 2, position 2: "block 400 h60"/);
  });

  it('names a stage past the last', () => {
    assert.deepEqual(conflictOf({ stage: 16 }), { names: ['stage'], message: 'The last stage is 15.' });
    assert.equal(conflictOf({ stage: 2, levels: 'empty' }).message, 'The last stage is 1.');
    assert.equal(conflictOf({ stage: 16, mode: 'endless' }), undefined);
  });

  it('accepts only physics under which the stages can be won', () => {
    const near = (value) => fc.integer({ min: value * 0.85, max: value * 1.15 });
    fc.assert(
      fc.property(fc.record({ runSpeed: near(240), jumpSpeed: near(300), gravity: near(900) }), (given) => {
        const world = playOut(startRun(rules, { ...given, lives: 1 }), createBot());
        assert.equal(world.outcome, conflictOf(given) ? 'lost' : 'won');
      }),
      { ...SEEDED, numRuns: 25 },
    );
  });
});
