// A game from outside the library, through the public entries alone.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { choice, commonSettings, wholeNumber } from '../../src/kit/rules.ts';
import { playBack, playOut, startRun } from '../../src/kit/testing.ts';
import { createVerifier, describeExpected, rulesByGame, verify } from '../../src/verify/index.ts';
import { assertRefused } from './refusal.js';

/** Each tick shows a number, and naming it scores. With fixed dice it is always 1. */
const rules = {
  game: 'name-the-number',
  settings: {
    ...commonSettings,
    dice: { ...choice(['rolled', 'fixed'], 'rolled'), playerChoices: ['fixed'] },
    sides: wholeNumber(1, 100, 6),
  },
  editions: [{ balance: { points: 10 } }],
  commands: {
    name: {
      args: ['number'],
      apply(world, number = 0) {
        if (number !== world.shown) return false;
        world.shown = undefined;
        world.score += world.balance.points;
        return true;
      },
    },
  },
  begin: (blank) => ({ ...blank, shown: undefined }),
  step(world) {
    world.shown = world.settings.dice === 'fixed' ? 1 : world.random.whole(1, world.settings.sides);
  },
  stats: () => ({}),
  seedMatters: ({ dice }) => dice === 'rolled',
  conflict: ({ sides }) => (sides < 2 ? { names: ['sides'], message: 'A die needs two sides.' } : undefined),
};

const { game } = rules;

function play(given) {
  const run = startRun(rules, given);
  playOut(run, ({ world }) => run.send('name', world.shown), 10);
  return run.replay();
}

describe('a game written with the kit', () => {
  const verifyOurs = createVerifier(rules);

  it('has its replays verified, with a time limit in its first edition', () => {
    const result = verifyOurs(play({ timeLimit: 2 }), { game, seed: 'test', timeLimit: 2 });
    assert.deepEqual([result.score, result.outcome, result.edition], [1190, 'won', 1]);
    assertRefused(() => verifyOurs(play({ sides: 2 }), { game, seed: 'test' }), 'other-settings', /sides/);
  });

  it('says whether the seed mattered, which playing back on another seed bears out', () => {
    for (const dice of ['rolled', 'fixed']) {
      const replay = play({ dice });
      const { score, seedMatters } = verifyOurs(replay, { game, seed: 'test' });
      assert.equal(playBack(rules, replay).score, score);
      assert.deepEqual(
        [seedMatters, playBack(rules, replay, 'other').score < score],
        Array(2).fill(dice === 'rolled'),
      );
    }
  });

  it('shares a verifier with the built-in games only when it is listed with them', () => {
    const all = createVerifier([rules, ...Object.values(rulesByGame)]);
    const flappy = [startRun(rulesByGame['flappy-bird']).replay(), { game: 'flappy-bird', seed: 'test' }];
    assert.deepEqual(all(...flappy), verify(...flappy));
    assert.equal(all(play(), { game, seed: 'test' }).game, game);
    assertRefused(() => verifyOurs(...flappy), 'bad-expected', /name-the-number/);
    assert.throws(() => createVerifier([rules, { ...rules }]), /Two games are called name-the-number/);
  });
});

describe('describeExpected', () => {
  const describeOurs = (given) => describeExpected([rules], { game, ...given });

  it('gives the settings as the tag reads them', () => {
    assert.deepEqual(describeOurs({ difficulty: 'Hard', dice: 'Rolled', timeLimit: '2 min' }), {
      game,
      edition: 1,
      settings: { difficulty: 'hard', timeLimit: 120, dice: 'rolled' },
      seedMatters: true,
    });
  });

  it("says that the seed does not matter if a list or a player's choice allows such a run", () => {
    for (const given of [{}, { dice: ['rolled', 'fixed'] }])
      assert.equal(describeOurs(given).seedMatters, false);
  });

  it('names a field that is wrong, or that a tag would drop', () => {
    assertRefused(() => describeOurs({ sides: 0 }), 'bad-expected', /^sides cannot be 0/);
    assertRefused(() => describeOurs({ sides: 1 }), 'bad-expected', /^sides .* needs two sides/);
  });
});
