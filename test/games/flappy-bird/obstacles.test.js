import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { times } from '../../../src/engine/lists.ts';
import { DIFFICULTIES } from '../../../src/engine/settings.ts';
import { crashed } from '../../../src/games/flappy-bird/rules/collisions.ts';
import { rules } from '../../../src/games/flappy-bird/rules/index.ts';
import { hubY, tipY } from '../../../src/games/flappy-bird/rules/motion.ts';
import { playOut, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';
import { courseOf } from './course.js';

/** A flight whose only gate is of `kind`, with its opening at 200 and its left edge at `left` on the screen. */
function meeting(kind, left) {
  const gate = { ...courseOf({}, 30).find((one) => one.kind === kind), restY: 200 };
  const flight = { ...startRun(rules).world, gates: [gate], distance: gate.x - left };
  const hitsAt = (y) => crashed({ ...flight, bird: { x: 100, y } });
  return { flight, gate, hitsAt };
}

describe('the course', () => {
  it("begins with the first edition's ten plain pipes", () => {
    for (const difficulty of DIFFICULTIES) {
      const start = courseOf({ difficulty }, 10);
      assert.deepEqual(start, courseOf({ difficulty, edition: 1 }, 10));
      assert.ok(start.every(({ kind, drift, collectible }) => kind === 'pipe' && !drift && !collectible));
    }
  });

  it('brings pinwheels at gate 16 and pencils at 26, and then both, but never side by side', () => {
    for (const seed of 'abc') {
      const kinds = courseOf({ seed }, 300).map(({ kind }) => kind);
      assert.deepEqual([kinds.indexOf('pinwheels') + 1, kinds.indexOf('pencils') + 1], [16, 26]);
      for (const kind of ['pinwheels', 'pencils']) assert.ok(kinds.filter((one) => one === kind).length > 25);
      assert.ok(kinds.every((kind, index) => kind === 'pipe' || kinds[index - 1] === 'pipe'));
    }
  });

  it('has only pipes in the first edition, or without obstacles', () => {
    for (const given of [{ edition: 1 }, { obstacles: false }]) {
      assert.ok(courseOf(given, 100).every(({ kind }) => kind === 'pipe'));
    }
  });

  it('scores as fast with obstacles as without', () => {
    const [now, first] = [2, 1].map((edition) => playOut(startRun(rules, { edition }), createBot(), 120));
    assert.ok(Math.abs(now.score - first.score) <= 1);
  });

  it('tells of an obstacle as the gate before it is cleared', () => {
    const bot = createBot();
    const told = [];
    playOut(startRun(rules, { targetScore: 17 }), (run) => {
      if (run.world.happenings.some(({ kind }) => kind === 'pinwheels')) told.push(run.world.score);
      bot(run);
    });
    assert.deepEqual(told, [15]);
  });
});

describe('obstacles', () => {
  for (const kind of ['pinwheels', 'pencils']) {
    it(`leave the whole gap free while the bird is between ${kind}, and no other way`, () => {
      const { flight, gate } = meeting(kind, 0);
      const hits = (left, y) => crashed({ ...flight, distance: gate.x - left, bird: { x: 100, y } });
      const lefts = times(gate.width + 60, (step) => 130 - step);
      for (const y of [200 - 64, 200, 200 + 64]) assert.ok(!lefts.some((left) => hits(left, y)), `${y}`);
      for (const y of [15, 60, 200 - 85, 200 + 85, 340, 405])
        assert.ok(
          lefts.some((left) => hits(left, y)),
          `${y}`,
        );
    });
  }

  it('are pinwheels that touch before the bird comes, and are hit on their round edges', () => {
    const { flight, gate } = meeting('pinwheels', 250);
    const [upper, lower] = [-1, 1].map((side) => hubY(flight, gate, flight.distance, side));
    assert.ok(Math.abs(lower - upper - 92) < 0.01);
    const { hitsAt } = meeting('pinwheels', 100 - 46);
    assert.deepEqual([hitsAt(200 + 67.5), hitsAt(200 + 68.5)], [false, true]);
    assert.equal(meeting('pinwheels', 105).hitsAt(200 + 85), false);
  });

  it('are pencils that jab in a wave, and are hit where their tips are', () => {
    const { flight, gate, hitsAt } = meeting('pencils', 100 - 70);
    const tips = times(8, (pencil) => tipY(flight, gate, flight.distance, 1, pencil));
    assert.ok(Math.max(...tips) - Math.min(...tips) > 20);
    assert.notEqual(tipY(flight, gate, flight.distance + 20, 1, 3), tips[3]);
    assert.deepEqual([hitsAt(tips[3] - 15.5), hitsAt(tips[3] - 14.5)], [false, true]);
  });
});
