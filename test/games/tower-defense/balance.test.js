import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { MAP_NAMES } from '../../../src/games/tower-defense/rules/kinds.ts';
import { ORDERS } from './bot.js';
import { ATTACKERS, campaign } from './trials.js';

const isWon = ({ outcome }) => outcome === 'won';
const onEveryMap = (given, options) => MAP_NAMES.map((map) => campaign({ map, ...given }, options));
const livesLost = (worlds) => worlds.reduce((sum, { settings, lives }) => sum + settings.lives - lives, 0);

describe('the balance', () => {
  const normal = onEveryMap({ seed: 'balance' });

  it('on normal, lets a mixed defence win nine maps in ten at once, and the rest on a second seed', () => {
    const again = normal.filter((world) => !isWon(world)).map(({ settings: { map } }) => campaign({ map }));
    assert.ok(again.length <= 2 && again.every(isWon));
  });

  it('makes such a win take 8 to 17 minutes', () => {
    for (const { tick, settings } of normal.filter(isWon))
      assert.ok(tick > 8 * 3600 && tick < 17 * 3600, settings.map);
  });

  it('brings enemies to the last quarter of most roads, and of many in the last five waves', () => {
    const share = (measure) => normal.filter((world) => world[measure] > 0.75).length / normal.length;
    assert.ok(share('furthest') > 1 / 2 && share('furthestLate') > 1 / 3);
  });

  it('orders the difficulties', () => {
    const [easy, hard] = ['easy', 'hard'].map((difficulty) => onEveryMap({ seed: 'balance', difficulty }));
    assert.ok(livesLost(easy) < livesLost(normal) && livesLost(normal) < livesLost(hard));
  });

  it('on hard, lets each build order win some maps, and none win all', () => {
    for (const [name, order] of Object.entries(ORDERS)) {
      const wins = (map) => isWon(campaign({ map, difficulty: 'hard' }, { order }));
      assert.ok(MAP_NAMES.some(wins) && !MAP_NAMES.every(wins), name);
    }
  });

  it('on hard, lets no kind of tower win alone', () => {
    const wins = (kind) => isWon(campaign({ map: 'dunes', difficulty: 'hard' }, { towers: [kind] }));
    assert.deepEqual(ATTACKERS.filter(wins), []);
  });

  it('beats a player who builds nothing, even on easy', () => {
    assert.deepEqual(onEveryMap({ difficulty: 'easy' }, { towers: [] }).filter(isWon), []);
  });

  it('gives a good run at least the score of the first edition', () => {
    const order = Object.fromEntries(ATTACKERS.map((kind) => [kind, 1]));
    for (const map of ['meadow', 'dunes', 'slalom', 'embers']) {
      for (const waves of [3, 10, 25]) {
        const [before, now] = [1, 2].map(
          (edition) => campaign({ map, waves, edition, difficulty: 'easy' }, { order }).score,
        );
        assert.ok(now >= before && now < 1.35 * before, `${map}, ${waves} waves: ${now} against ${before}`);
      }
    }
  });

  it('makes random maps that differ by seed, and can be won', () => {
    const worlds = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => campaign({ map: 'random', seed }));
    assert.equal(new Set(worlds.map(({ board }) => JSON.stringify(board.routes))).size, 6);
    assert.ok(worlds.every(isWon));
  });

  it("lets an author's short straight map be won", () => {
    assert.ok(isWon(campaign({ path: '0,5 R6 D3 R8' })));
  });
});
