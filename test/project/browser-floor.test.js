import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { FLOOR } from '../../scripts/lint/browser-floor.js';

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId.startsWith('floor/') });

/** The first word of each thing that the oldest browsers lack. The text stands in for a source file, for its types. */
async function missingIn(code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: 'src/index.ts' });
  return messages.map(({ message }) => message.split(' is missing')[0]);
}
const css = (styles) => `css\`${styles}\`;`;

describe('the check on the oldest browsers', () => {
  it('finds globals, static and inherited members, and those taken apart', async () => {
    const code = `
      class Game extends HTMLElement { internals?: ElementInternals; }
      const game = new Game();
      game.internals?.states;
      game.checkVisibility();
      URL.canParse('');
      requestIdleCallback(() => 0);
      window.scheduler;
      const { any } = AbortSignal;
      new ImageDecoder({ data: new Uint8Array(), type: '' });`;
    const names = 'states checkVisibility canParse requestIdleCallback scheduler any ImageDecoder';
    assert.deepEqual(await missingIn(code), names.split(' '));
  });

  it('allows what they have, a test for a global, and a member of our own with a newer name', async () => {
    const code = `[1].toSorted(); new OffscreenCanvas(1, 1); typeof ImageDecoder; ({ states: 1 }).states; let d: ImageDecoder;`;
    assert.deepEqual(await missingIn(code), []);
  });

  it('finds CSS that they lack', async () => {
    for (const [styles, name] of [
      ['a { field-sizing: inherit }', 'field-sizing'],
      ['a { user-select: inherit }', 'user-select'],
      ['a { background-clip: border-area }', 'background-clip: border-area'],
      ['a { --ink: light-dark(red, blue) }', 'light-dark()'],
      ['a { width: 1rcap }', 'rcap'],
      [':host(:state(over)) { top: 0 }', ':state'],
      ['@starting-style { a { top: 0 } }', '@starting-style'],
      ['@media (scripting: none) { a { top: 0 } }', '@media (scripting)'],
      ['a { &:hover { top: 0 } }', 'Nesting'],
      ['a { top: 0; .b { top: 0 } }', 'Nesting'],
    ])
      assert.deepEqual(await missingIn(css(styles)), [name], styles);
  });

  it('allows CSS that they have, also by a prefix, and any in @supports', async () => {
    const styles = `
      a:has(b) { width: 1cqw; color: color-mix(in srgb, red, blue); -webkit-user-select: none; user-select: none }
      @container (width < 1px) { a { top: 0 } }
      @supports (field-sizing: content) { a { field-sizing: content } }`;
    assert.deepEqual(await missingIn(css(styles)), []);
  });

  it('is for the versions that the manual states', () => {
    const stated = `Safari ${FLOOR.safari}, iOS ${FLOOR.safari_ios}, Chrome and Edge ${FLOOR.chrome}, and Firefox ${FLOOR.firefox}`;
    assert.ok(readFileSync('docs/hosts.md', 'utf8').includes(stated), stated);
  });
});
