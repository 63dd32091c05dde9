import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { flag } from '../../src/engine/settings.ts';
import { verify } from '../../src/verify/index.ts';
import { verdict } from '../../src/verify/verdict.ts';
import { playOut, startRun } from '../support/runs.js';
import { forge, takeApart } from './forge.js';
import { games, played } from './games.js';
import { assertRefused } from './refusal.js';

const { rules: today, createBot } = games.find(({ game }) => game === 'flappy-bird');
const current = today.editions.at(-1);
const next = today.editions.length + 1;

/** A later release, with every kind of change: balance, a default, a new rule, a setting and a command. */
const later = {
  ...today,
  settings: { ...today.settings, gap: { ...today.settings.gap, defaults: 170 }, wind: flag(true) },
  editions: [
    ...today.editions.map((edition) => ({
      ...edition,
      laterSettings: { ...edition.laterSettings, wind: false },
      formerDefaults: { gap: today.settings.gap.defaults, ...edition.formerDefaults },
    })),
    { balance: { ...current.balance, pipesPerLevel: 3, deadlyAbove: 20 } },
  ],
  commands: { ...today.commands, dive: { args: [], apply: () => false } },
  step(flight) {
    today.step(flight);
    if (flight.settings.wind) flight.distance += 0.1;
    if (flight.bird.y < flight.balance.deadlyAbove) flight.outcome = 'lost';
  },
};

describe('a later edition', () => {
  const issued = { game: 'flappy-bird', seed: 'test' };
  const expected = { ...issued, edition: 'any' };
  const old = played('flappy-bird', {}, 60).replay();
  const run = startRun(later);
  playOut(run, createBot(), 60);

  it('gives an old replay the result that it always had', () => {
    const result = verify(old, expected);
    assert.ok(result.score > 30);
    assert.deepEqual(verdict([later], old, expected), result);
  });

  it('plays new runs by its own balance and defaults', () => {
    const { score, edition, overrides, level } = verdict([later], run.replay(), expected);
    assert.equal(run.setup.settings.gap, 170);
    assert.deepEqual([score, edition, overrides], [run.world.score, next, {}]);
    assert.equal(level, 1 + Math.floor(score / 3));
  });

  it("does not lend one edition's default to another", () => {
    const eased = played('flappy-bird', { gap: 170 }).replay();
    assertRefused(() => verdict([later], eased, expected), 'other-settings', /gap is 170/);
    assertRefused(() => verdict([later], forge(old, { edition: next }), expected), 'other-settings', /gap/);
  });

  it('refuses an old replay where the caller pins the edition', () => {
    for (const edition of [next, 'latest']) {
      assertRefused(() => verdict([later], old, { ...expected, edition }), 'other-settings', /edition/);
      assert.equal(verdict([later], run.replay(), { ...expected, edition }).edition, next);
    }
  });

  it('is the only one that passes with an issued seed, unless the caller names others', () => {
    for (const seed of ['test', 'daily']) {
      const check = () => verdict([later], old, { ...issued, seed });
      assertRefused(check, 'other-settings', /only the latest edition passes, unless `edition`/);
    }
    assert.equal(verdict([later], run.replay(), issued).edition, next);
    for (const given of [
      { edition: next - 1 },
      { edition: ' Any ' },
      { edition: [next - 1, 'latest'] },
      { seed: undefined, anySeed: true },
    ]) {
      assert.equal(verdict([later], old, { ...issued, ...given }).edition, next - 1);
    }
  });

  it("keeps a new setting out of an older edition's replays", () => {
    assert.equal(startRun(later, { edition: next - 1, wind: true }).replay(), startRun(today).replay());
    assertRefused(
      () => verdict([later], old, { ...expected, wind: true }),
      'other-settings',
      /wind is false/,
    );
    const smuggled = forge(old, { settings: [...takeApart(old).settings, true] });
    assertRefused(() => verdict([later], smuggled, { ...expected, wind: true }), 'newer-format');
  });

  it('writes replays that this release refuses as newer', () => {
    assertRefused(() => verify(run.replay(), expected), 'newer-format', /newer edition/);
  });
});
