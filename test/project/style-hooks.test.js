import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { tags } from '../../scripts/games.ts';
import { sourceOf } from '../support/source.js';

const all = (text, pattern) => text.match(pattern) ?? [];

function styledIn(source) {
  const styles = all(source, /(?<=\bcss`)[^`]*/g)
    .join('')
    .replaceAll(/\/\*.*?\*\//gs, '');
  return all(all(styles, /[^{};]+\{/g).join(), /(?<=\.)[a-z][\w-]*/g);
}

const markedIn = (source) => all(all(source, /(?<=class=")[^"$]*/g).join(), /[\w-]+/g);
const shared = new Set(styledIn(sourceOf('src/element')));
const hooks = all(readFileSync('docs/kit.md', 'utf8').split('## Style hooks')[1], /(?<=`\.)[\w-]+/g);

it('documents only classes that the screens have', () => {
  assert.ok(hooks.length > 20);
  assert.deepEqual(
    hooks.filter((name) => !shared.has(name)),
    [],
  );
});

for (const folder of [...tags.map((tag) => `src/games/${tag}`), 'examples/catch-game/src']) {
  it(`${folder} uses no private class or property of the screens`, () => {
    const source = sourceOf(folder);
    const classes = [...styledIn(source), ...markedIn(source)];
    const taken = classes.filter((name) => shared.has(name) && !hooks.includes(name));
    assert.deepEqual([...taken, ...all(source, /--_[\w-]+/g)], []);
  });
}
