import assert from 'node:assert/strict';
import { it } from 'node:test';
import { times } from 'arcade-elements/kit/rules';
import { playBack, playOut, startRun } from 'arcade-elements/kit/testing';
import { createVerifier } from 'arcade-elements/verify';
import { demo } from '../src/demo.js';
import { rules } from '../src/rules/index.js';
import { FIELD, MARGIN, RIM_Y, type Thing } from '../src/rules/world.js';
import { follower } from './bot.js';

const SEEDS = times(20, String);
const idle = (): undefined => undefined;

/** A run in which nothing falls but what `land` drops, `aside` pixels from the basket. */
function emptyRun(options = {}) {
  const run = startRun(rules, options);
  const { world } = run;
  world.nextDropTick = Infinity;
  const land = (kind: Thing['kind'], aside = 0): void => {
    const y = RIM_Y - 1;
    world.things.push({
      kind,
      variety: 0,
      fallSpeed: 200,
      x: world.basket.x + aside,
      y,
      previousY: y,
      age: 99,
    });
    playOut(run, idle, 0.5);
  };
  return { world, land };
}

it('doubles the points after eight catches in a row, until a miss', () => {
  const { world, land } = emptyRun();
  for (let count = 0; count < 9; count++) land('good');
  assert.equal(world.score, 8 + 2);
  land('good', 100);
  land('good');
  assert.deepEqual([world.score, world.lives, rules.stats(world)], [11, 3, { caught: 10, bestStreak: 9 }]);
});

it('ends at the third bad thing, unless the player is invincible', () => {
  for (const invincible of [false, true]) {
    const { world, land } = emptyRun({ invincible });
    for (const aside of [0, 100, 0]) land('bad', aside);
    assert.equal(world.outcome, undefined);
    land('bad');
    assert.equal(world.outcome, invincible ? undefined : 'lost');
  }
});

it('answers a bonus with a shower', () => {
  const { world, land } = emptyRun();
  land('bonus');
  assert.deepEqual([world.score, world.showerLeft], [5, 24]);
});

it('lets a player with keys catch every good thing and meet no bad one', () => {
  for (const difficulty of ['easy', 'normal', 'hard'] as const)
    for (const seed of SEEDS) {
      const world = playOut(startRun(rules, { seed, difficulty }), follower, 300);
      assert.ok(world.caught > 1000);
      assert.deepEqual([world.streak, world.lives], [world.caught, world.settings.lives], `seed ${seed}`);
    }
});

it('soon ends for a basket that stands still, even in a corner', () => {
  for (const x of [0, FIELD.width / 2])
    for (const seed of SEEDS) {
      const world = playOut(startRun(rules, { seed }), (run) => run.send('move', x, 100), 120);
      assert.equal(world.outcome, 'lost');
    }
});

it('keeps the basket in the field and under its top speed, whatever it is sent', () => {
  const run = startRun(rules);
  const { basket } = run.world;
  run.send('move', -1e6, 1e6);
  run.step();
  assert.equal(basket.previousX - basket.x, 12);
  playOut(run, idle, 1);
  assert.equal(basket.x, MARGIN);
});

it('verifies a run, whose input scores far less on another seed', () => {
  const run = startRun(rules, { seed: 'issued', timeLimit: 20 });
  const { score } = playOut(run, follower);
  const result = createVerifier(rules)(run.replay(), { game: 'catch-game', seed: 'issued', timeLimit: 20 });
  assert.deepEqual([result.score, result.outcome, result.seedMatters], [score, 'won', true]);
  const elsewhere = SEEDS.map((seed) => playBack(rules, run.replay(), seed).score);
  assert.ok(Math.max(...elsewhere) < score / 2);
});

it('has a demo that still plays well: if not, run `npm run demo`', () => {
  const world = playBack(rules, demo.replay);
  assert.ok(world.caught > 50 && world.streak === world.caught);
});
