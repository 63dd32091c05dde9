import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DIFFICULTIES } from '../../../src/engine/settings.ts';
import { rules } from '../../../src/games/flappy-bird/rules/index.ts';
import { playOut, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';
import { createCollector } from './collector.js';
import { courseOf } from './course.js';

/** The numbers of the gates that have a collectible before them. */
const numbersOf = (given, count) =>
  courseOf(given, count).flatMap(({ collectible, index }) => (collectible ? [index + 1] : []));

describe('collectibles', () => {
  it('begin before gate 11, or where collectibles-from says, and come before about two gates in five', () => {
    const numbers = numbersOf({}, 510);
    assert.equal(numbers[0], 11);
    assert.ok(numbers.length > 160 && numbers.length < 240, `${numbers.length}`);
    assert.equal(numbersOf({ collectiblesFrom: 1 }, 5)[0], 1);
    assert.deepEqual(numbersOf({ collectiblesFrom: 0 }, 100), []);
  });

  it('float on the field and clear of every gate, however close those are', () => {
    for (const given of [{}, { pipeSpacing: 120 }, { gap: 300 }, { gravity: 300, flapSpeed: 800 }]) {
      const course = courseOf(given, 100);
      for (const { collectible, index, x } of course.filter((gate) => gate.collectible)) {
        const last = course[index - 1];
        assert.ok(collectible.x - 13 > last.x + last.width && collectible.x + 13 < x);
        assert.ok(collectible.y - 13 > 0 && collectible.y + 13 < 424);
      }
    }
  });

  for (const difficulty of DIFFICULTIES) {
    it(`can all be had in one flight on ${difficulty}, and the safest line passes nearly all by`, () => {
      const given = { difficulty, collectiblesFrom: 1, targetScore: 28 };
      const offered = numbersOf(given, 28).length;
      const greedy = playOut(startRun(rules, given), createCollector(29));
      assert.deepEqual([greedy.outcome, rules.stats(greedy).collected], ['won', offered]);
      const careful = playOut(startRun(rules, { difficulty, targetScore: 500 }), createBot());
      assert.ok(careful.collected < 10, `${careful.collected}`);
    });
  }

  it('score what collectible-points says, once each, while levels still follow the gates', () => {
    const run = startRun(rules, { collectiblesFrom: 1, collectiblePoints: 10 });
    const bot = createCollector(8);
    const kinds = [];
    while (run.world.passed < 8) {
      bot(run);
      run.step();
      kinds.push(...run.world.happenings.splice(0).map(({ kind }) => kind));
    }
    const { collected, gates } = rules.stats(run.world);
    assert.ok(collected > 1);
    assert.equal(kinds.filter((kind) => kind === 'collect').length, collected);
    assert.deepEqual([run.world.score, gates, run.world.level], [8 + 10 * collected, 8, 1]);
  });
});
