import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { it } from 'node:test';
import { checkBudget, checkLoaderBudget } from '../../scripts/build/budgets.ts';
import { tags } from '../../scripts/games.ts';

const incompressible = (bytes) => createHash('shake256', { outputLength: bytes }).digest('base64');

it('fails the build when a script outgrows its budget', () => {
  for (const name of [...tags, 'arcade-elements', 'arcade-leaderboard']) {
    assert.equal(Math.round(checkBudget(name, incompressible(10_000))), 10);
    assert.throws(() => checkBudget(name, incompressible(400_000)), /kB gzipped, over its \d+/);
  }
});

it('fails the build when the loader or a game through it outgrows its budget', () => {
  for (const name of [...tags, 'loader']) {
    assert.equal(checkLoaderBudget(name, 2000), 2);
    assert.throws(() => checkLoaderBudget(name, 200_000), /kB under Brotli .* over its \d+/);
  }
});
