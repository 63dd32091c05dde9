import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { it } from 'node:test';

it('leaves no test file out of the npm scripts', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const patterns = `${scripts['test:node']} ${scripts['test:integration']}`
    .match(/\S+\.test\.js/g)
    .map((glob) => new RegExp(`^${glob.replaceAll('*', '[^/]*')}$`));
  const leftOut = readdirSync('test', { recursive: true })
    .map((file) => `test/${file.replaceAll(sep, '/')}`)
    .filter((file) => file.endsWith('.test.js') && !file.includes('node_modules'))
    .filter((file) => !patterns.some((pattern) => pattern.test(file)));
  assert.deepEqual(leftOut, []);
});
