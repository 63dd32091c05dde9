import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { SLOW_SPEED } from '../../../src/engine/common-settings.ts';
import { times } from '../../../src/engine/lists.ts';
import { conflictIn } from '../../../src/engine/conflicts.ts';
import { DIFFICULTIES } from '../../../src/engine/settings.ts';
import { Cues } from '../../../src/games/flappy-bird/cues.ts';
import { rules } from '../../../src/games/flappy-bird/rules/index.ts';
import { playBack } from '../../../src/kit/testing.ts';
import { playOut, SEEDED, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';
import { medianScore } from './medians.js';

describe('no course is impossible', () => {
  for (const difficulty of DIFFICULTIES) {
    it(`a bot passes 500 gates on 200 seeds on ${difficulty}`, () => {
      for (let seed = 0; seed < 200; seed++) {
        const run = startRun(rules, { difficulty, seed: String(seed), targetScore: 500 });
        assert.equal(playOut(run, createBot()).score, 500, `seed ${seed}`);
      }
    });
  }

  it('a bot gets through under any settings that are accepted', () => {
    const within = (name) => {
      const { min, max } = rules.settings[name];
      return [name, fc.integer({ min: 10 * min, max: 10 * max }).map((tenths) => tenths / 10)];
    };
    const names = ['gap', 'pipeSpeed', 'pipeSpacing', 'gravity', 'flapSpeed', 'hitbox'];
    const tags = fc.record(
      {
        difficulty: fc.constantFrom(...DIFFICULTIES),
        seed: fc.string(),
        ...Object.fromEntries(names.map(within)),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(tags, (given) => {
        const run = startRun(rules, { ...given, targetScore: 50 });
        fc.pre(!conflictIn(rules, run.world.difficulty, run.world.settings));
        assert.equal(playOut(run, createBot()).outcome, 'won');
      }),
      { ...SEEDED, numRuns: 300 },
    );
  });
});

describe('settings that make no game', () => {
  const conflictOf = (given, difficulty = 'normal') => conflictIn(rules, difficulty, given);

  it('do not include the defaults, or the usual cheats', () => {
    for (const difficulty of DIFFICULTIES) {
      for (const given of [
        {},
        { gap: 300 },
        { gap: 110 },
        { pipeSpeed: 50 },
        { pipeSpeed: 500 },
        { hitbox: 0.1 },
      ]) {
        assert.equal(conflictOf(given, difficulty), undefined);
      }
    }
  });

  it('include a gap too small for a flap', () => {
    const { names, message } = conflictOf({ gap: 80 });
    assert.ok(names.includes('gap'));
    assert.equal(message, 'One flap needs a gap of 98, and the gap is 80.');
    assert.equal(conflictOf({ gap: 98 }), undefined);
  });

  it('include a flap too weak to stay up, or one that leaves the field', () => {
    assert.match(conflictOf({ gravity: 4000 }).message, /sink even at 5 flaps a second/);
    assert.match(conflictOf({ flapSpeed: 120 }).message, /sink/);
    assert.match(conflictOf({ flapSpeed: 800, gap: 300 }).message, /ceiling/);
  });

  it('are allowed to an invincible bird', () => {
    assert.equal(conflictOf({ gap: 80, gravity: 4000, invincible: true }), undefined);
  });
});

describe('the difficulties', () => {
  it('give a bot with 50 ms of error a median that falls by half or more at each step', () => {
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => medianScore(difficulty, 50, 21));
    assert.ok(easy >= 2 * normal && normal >= 2 * hard && hard > 0, `${[easy, normal, hard]}`);
  });

  it('give a good player no lower a median than the first edition does', () => {
    for (const [difficulty, errorMs] of [
      ['easy', 110],
      ['normal', 60],
      ['hard', 42],
    ]) {
      const [now, first] = [undefined, 1].map((edition) => medianScore(difficulty, errorMs, 101, edition));
      assert.ok(first > 16 && now >= first, `${now} and ${first} on ${difficulty}`);
    }
  });

  it('let a beginner pass a few pipes on normal, and a clumsier one on easy', () => {
    const beginner = medianScore('normal', 100, 101);
    assert.ok(beginner >= 3 && beginner < 10, `${beginner}`);
    assert.ok(medianScore('easy', 150, 101) >= 5);
  });
});

describe('the seed', () => {
  const matters = (given) => {
    const { settings, balance } = startRun(rules, given).world;
    return rules.seedMatters(settings, balance);
  };

  /** On how many of 50 other seeds a winning flight's flaps win again. */
  function winsElsewhere(given) {
    const run = startRun(rules, given);
    assert.equal(playOut(run, createBot()).outcome, 'won');
    const worlds = times(50, (seed) => playBack(rules, run.replay(), `other ${seed}`));
    return worlds.filter(({ score }) => score >= run.world.score).length;
  }

  for (const [difficulty, targetScore] of [
    ['easy', 15],
    ['normal', 10],
    ['hard', 10],
  ]) {
    it(`lets a flight to ${targetScore} on ${difficulty} win on at most one of 50 others`, () => {
      assert.ok(matters({ difficulty, targetScore }) && matters({ difficulty }));
      for (const seed of 'abcde') assert.ok(winsElsewhere({ difficulty, targetScore, seed }) <= 1, seed);
    });
  }

  it('is said not to matter where one flight wins on many', () => {
    for (const given of [
      { targetScore: 3 },
      { timeLimit: 5 },
      { targetScore: 20, invincible: true },
      { targetScore: 20, gap: 280 },
      { targetScore: 20, pipeSpeed: 500, pipeSpacing: 120 },
    ]) {
      assert.ok(winsElsewhere(given) > 1 && !matters(given), JSON.stringify(given));
    }
    assert.ok(!matters({ targetScore: 100, collectiblePoints: 100, collectiblesFrom: 1 }));
  });
});

describe('the sound cues', () => {
  /** A player who sees nothing, and presses `delayMs` after each beep. */
  function byEar(given, delayMs) {
    const run = startRun(rules, { ...given, targetScore: 100 });
    const cues = new Cues();
    const delay = Math.round(0.06 * delayMs * run.world.settings.speed);
    const presses = new Set([0]);
    return playOut(run, ({ world }) => {
      if (presses.has(world.tick)) run.send('flap');
      if (cues.due(world)) presses.add(world.tick + delay);
    }).score;
  }

  for (const [difficulty, speed, delays] of [
    ['easy', 1, [100, 200, 300]],
    ['normal', 1, [150, 200, 250]],
    ['normal', SLOW_SPEED, [120, 200, 300]],
    ['hard', 1, [200]],
  ]) {
    it(`lead through 100 gates on ${difficulty} at speed ${speed}, if answered in ${delays.join(', ')} ms`, () => {
      for (const seed of 'abcde') {
        for (const delay of delays)
          assert.equal(byEar({ difficulty, speed, seed }, delay), 100, `${delay} ms`);
      }
    });
  }

  it('are silent while the bird hovers, and beep again if unanswered', () => {
    const run = startRun(rules, { invincible: true });
    const cues = new Cues();
    let beeps = 0;
    const listen = ({ world }) => cues.due(world) && beeps++;
    playOut(run, listen, 2);
    assert.equal(beeps, 0);
    run.send('flap');
    playOut(run, listen, 2);
    assert.ok(beeps >= 3 && beeps <= 5, `${beeps}`);
  });
});
