import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { rules } from '../../../src/games/tower-defense/rules/index.ts';
import { MAP_NAMES } from '../../../src/games/tower-defense/rules/kinds.ts';
import { playOut, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';

const play = (given, options) => playOut(startRun(rules, given), createBot(options));

describe('the balance', () => {
  for (const map of MAP_NAMES) {
    it(`${map}: a mixed defence wins on easy, and no defence loses`, () => {
      assert.equal(play({ map, difficulty: 'easy' }).outcome, 'won');
      assert.equal(play({ map, difficulty: 'easy' }, { towers: [] }).outcome, 'lost');
    });
  }

  it('random maps differ by seed, and can be won', () => {
    const worlds = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => play({ map: 'random', seed }));
    assert.equal(new Set(worlds.map(({ board }) => JSON.stringify(board.routes))).size, 6);
    assert.deepEqual(new Set(worlds.map(({ outcome }) => outcome)), new Set(['won']));
  });

  it("an author's short straight map can be won", () => {
    assert.equal(play({ path: '0,5 R6 D3 R8' }).outcome, 'won');
  });
});
