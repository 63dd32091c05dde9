import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { groupsOf } from '../../../src/games/tower-defense/rules/balance.ts';
import { rules } from '../../../src/games/tower-defense/rules/index.ts';
import { MAP_NAMES } from '../../../src/games/tower-defense/rules/kinds.ts';
import { playBack } from '../../../src/kit/testing.ts';
import { playOut, SEEDED, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';

const worldOf = (given) => startRun(rules, given).world;
const OTHER_SEEDS = Array.from({ length: 50 }, (_, index) => `other ${index}`);

describe('a run that is moved to 50 other seeds reaches its score on at most one', () => {
  for (const [name, given, options, outcome = 'won'] of [
    ['with no coins or skills', { map: 'meadow' }, { skills: false, hurry: false }],
    ['over ten waves on easy', { map: 'slalom', waves: 10, difficulty: 'easy' }],
    ['on a random map', { map: 'random', waves: 10 }],
    ['in endless mode', { map: 'siege', mode: 'endless', difficulty: 'hard' }, {}, 'lost'],
  ]) {
    it(name, () => {
      const run = startRun(rules, given);
      const world = playOut(run, createBot(options));
      assert.equal(world.outcome, outcome);
      assert.ok(rules.seedMatters(world.settings, world.balance));
      const reached = OTHER_SEEDS.filter((seed) => playBack(rules, run.replay(), seed).score >= world.score);
      assert.ok(reached.length <= 1, reached.join());
    });
  }
});

describe('the seed', () => {
  const setups = fc.record({ seed: fc.string(), map: fc.constantFrom(...MAP_NAMES) });

  it('is said not to matter where one defence would suit many seeds', () => {
    for (const given of [
      { path: '0,5 R9' },
      { waves: 9 },
      { targetScore: 5000 },
      { timeLimit: 180 },
      { edition: 1 },
    ]) {
      const { settings, balance } = worldOf(given);
      assert.equal(rules.seedMatters(settings, balance), false, JSON.stringify(given));
    }
  });

  it('moves the boulders and bonus tiles, but changes neither their number nor the terrain', () => {
    const kinds = ({ features }) => [...features.values()].sort();
    fc.assert(
      fc.property(setups, ({ seed, map }) => {
        const [{ board }, { board: other }] = [seed, `${seed}!`].map((each) => worldOf({ map, seed: each }));
        assert.notDeepEqual(board.features, other.features);
        assert.deepEqual([kinds(board), board.terrain], [kinds(other), other.terrain]);
        assert.ok([...board.features.keys()].every((index) => board.terrain[index] === 'free'));
      }),
      SEEDED,
    );
  });

  it('varies the waves, but leaves the bosses in theirs', () => {
    fc.assert(
      fc.property(setups, ({ seed, map }) => {
        const { script, balance, board } = worldOf({ map, seed });
        const bosses = (waves) =>
          waves.map((wave) => groupsOf(balance, wave).filter(({ breed }) => breed.boss));
        assert.notDeepEqual(script, worldOf({ map, seed: `${seed}!` }).script);
        assert.deepEqual(bosses(script), bosses(board.land.waves));
      }),
      SEEDED,
    );
  });

  it("leaves the tiles of an author's path alone", () => {
    assert.equal(worldOf({ path: '0,5 R20' }).board.features.size, 0);
  });
});
