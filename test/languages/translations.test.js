import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { tags } from '../../scripts/games.ts';
import { LANGUAGES, library } from '../../src/browser/languages.ts';
import { faultsOf } from './faults.js';

const FOLDERS = {
  shared: 'element/settings',
  'arcade-leaderboard': 'leaderboard',
  ...Object.fromEntries(tags.map((tag) => [tag, `games/${tag}`])),
};

/** A language that every one-file script holds, from the `file` beside each part's code. */
async function builtIn(file, language) {
  const load = async ([part, folder]) => [part, (await import(`../../src/${folder}/${file}`))[language]];
  return Object.fromEntries(await Promise.all(Object.entries(FOLDERS).map(load)));
}

const english = await builtIn('strings.ts', 'en');
const files = readdirSync('src/languages').map((file) => basename(file, '.ts'));

async function translationOf(language) {
  if (language === 'zh') return builtIn('strings.zh.ts', 'zh');
  if (language === 'en') return english;
  await import(`../../src/languages/${language}.ts`);
  return library().translations.get(language);
}

describe('translations', () => {
  it('are those that the loader may ask for', () => {
    assert.deepEqual(files.toSorted(), LANGUAGES.toSorted());
  });

  for (const language of ['en', ...files]) {
    it(`${language} has every key, placeholder, plural form and list item`, async () => {
      assert.deepEqual(faultsOf(language, await translationOf(language), english), []);
    });
  }
});

describe('the check of a translation', () => {
  const sample = { game: { left: '{count} left for {name}', maps: 'A|B' } };
  const sound = { left: '{name}: {count, plural, one {# Leben} other {# Leben}}', maps: 'C|D' };

  for (const [language, change, faults] of [
    ['de', {}, []],
    ['de', { maps: undefined }, ['game.maps is missing']],
    ['de', { extra: 'Mehr' }, ['game.extra is not in English']],
    ['de', { maps: 'C|D|E' }, ['game.maps is a list of another length']],
    ['de', { maps: ' ' }, ['game.maps is empty', 'game.maps is a list of another length']],
    ['de', { left: '{count} {nmae}' }, ['game.left lacks {name}', 'game.left has the unknown {nmae}']],
    ['de', { left: '{count} {name}}' }, ['game.left has a broken placeholder']],
    [
      'de',
      { left: '{count, plural, one {# {name}} other {# {name}}}' },
      ['game.left has a broken placeholder', 'game.left lacks {count}'],
    ],
    [
      'de',
      { left: '{count} {name, plural, one {#} other {#}}' },
      ['game.left has a plural of {name}, which is no count'],
    ],
    ['ja', {}, ['game.left has the unknown plural form one']],
    ['pl', {}, ['game.left lacks the plural form many', 'game.left lacks the plural form few']],
  ]) {
    it(faults[0] ? `finds that ${faults[0]}` : 'passes a sound one', () => {
      const game = JSON.parse(JSON.stringify({ ...sound, ...change }));
      assert.deepEqual(faultsOf(language, { game }, sample), faults);
    });
  }
});
