import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Rehearsal } from '../../../src/games/space-is-key/rehearsal.ts';
import { rules } from '../../../src/games/space-is-key/rules/index.ts';
import { blockAt } from '../../../src/games/space-is-key/rules/physics.ts';
import { startRun } from '../../support/runs.js';

const COURSES = [
  ...['first', 'second'].flatMap((stageSet) =>
    Array.from({ length: 15 }, (_, index) => ({ stageSet, stage: index + 1 })),
  ),
  { mode: 'endless' },
  { levels: 'block 200, block 380 w40 h10 / roof 250' },
];

for (const difficulty of ['easy', 'normal', 'hard']) {
  it(`the square behind the title touches no block at ${difficulty}`, () => {
    for (const course of COURSES) {
      const rehearsal = new Rehearsal(startRun(rules, { difficulty, seed: 'title', ...course }).world);
      const rows = new Set();
      for (let tick = 0; tick < 1000; tick++) {
        rehearsal.advance(1 / 60);
        const { world } = rehearsal;
        const { row, square } = world;
        rows.add(row);
        assert.equal(
          blockAt(world, world.rows[row], square.x, square.height),
          undefined,
          JSON.stringify(course),
        );
      }
      assert.equal(rows.size, rehearsal.world.rows.length);
    }
  });
}
