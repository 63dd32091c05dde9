import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { transformSync } from 'esbuild';
import { games } from '../../scripts/manifest.ts';
import { attributesOf, ROOT } from '../support/pages.js';
import { begin, copy, finish, press, reach, textOf, until, useSite } from './site.js';

const site = useSite();
const AWKWARD = `a"b'c <i>&amp; [d] {e} \\ 猫`;
/** For each game, what to type into the builder, and the rules that its run should then report. */
const TYPED = {
  'flappy-bird': [
    { gap: '200px', speed: '1,5' },
    { gap: 200, speed: 1.5 },
  ],
  'plane-shooter': [{ lives: ' 7 ' }, { lives: 7 }],
  'tower-defense': [{ gold: '1,234' }, { gold: 1234 }],
  'space-is-key': [{ stage: '3' }, { stage: 3 }],
};

const snippetOf = (page) => textOf(page, '.snippet-card code');

describe('a snippet from the builder', () => {
  for (const [tag, [typed, rules]] of Object.entries(TYPED)) {
    it(`plays ${tag} in an empty page, with what was set`, async () => {
      const builder = await site.builder();
      await press(builder, games.find(({ tagName }) => tagName === tag).displayName);
      await press(builder, 'hard');
      await builder.type('#set-seed', AWKWARD);
      await press(builder, 'Rules');
      for (const [name, text] of Object.entries(typed)) await builder.type(`#set-${name}`, text);

      const page = await site.paste(await copy(builder));
      await begin(page, tag);
      const { difficulty, seed, overrides, durationMs } = await finish(page, tag);
      assert.deepEqual(
        { difficulty, seed, overrides },
        { difficulty: 'hard', seed: AWKWARD, overrides: rules },
      );
      assert.ok(durationMs > 0);
      assert.deepEqual(await page.heard('game-error'), []);
    });
  }

  const setup = {
    game: 'flappy-bird',
    seed: AWKWARD,
    gap: 200,
    invincible: true,
    '--arcade-accent': '#123456',
  };

  it('plays in an iframe, with its theme and size', async () => {
    const builder = await site.builder({ ...setup, width: 300 });
    await press(builder, 'iframe');
    const page = await site.paste(await copy(builder));
    const frame = await (await page.$('iframe')).contentFrame();
    await begin(frame, 'flappy-bird', page.keyboard);
    const { seed, overrides } = await finish(frame, 'flappy-bird');
    assert.deepEqual({ seed, overrides }, { seed: AWKWARD, overrides: { gap: 200, invincible: true } });
    const look = await frame.$eval('flappy-bird', (game) => [
      getComputedStyle(game).getPropertyValue('--arcade-accent'),
      innerWidth,
    ]);
    assert.deepEqual(look, ['#123456', 300]);
  });

  it('compiles as JSX to the same values', async () => {
    const source = await snippetOf(await site.builder({ ...setup, format: 'React' }));
    const { code } = transformSync(source, { loader: 'jsx', jsxFactory: 'Array.of', jsxFragment: 'null' });
    const { default: Game } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    assert.deepEqual(Game().slice(2), [
      ['script', { src: `${site.address}flappy-bird.js`, async: true }],
      [
        'flappy-bird',
        { seed: AWKWARD, gap: '200', invincible: true, style: { '--arcade-accent': '#123456' } },
      ],
    ]);
  });

  it('keeps brackets and quotes out of a shortcode', async () => {
    const page = await site.builder({ game: 'flappy-bird', seed: `a"] [b\\`, format: 'WordPress' });
    assert.equal(await snippetOf(page), '[arcade game="flappy-bird" seed="a&#34;&#93; &#91;b&#92;"]');
  });

  it('has only what differs from the difficulty, and none of the CSS that a link slips in', async () => {
    const page = await site.builder({
      game: 'flappy-bird',
      difficulty: 'easy',
      gap: 185,
      muted: 'no',
      onclick: 'alert(1)',
      '--arcade-accent': 'red; position: fixed',
    });
    assert.equal(
      await snippetOf(page),
      `<script src="${site.address}flappy-bird.js" defer></script>\n<flappy-bird difficulty="easy"></flappy-bird>`,
    );
  });
});

describe('the builder', () => {
  it('has a control for every attribute and theme property of every game', async () => {
    const page = await site.builder();
    for (const { displayName, attributes, cssProperties } of games) {
      await press(page, displayName);
      const shown = await page.$$eval('.field:has(input, select, .button)', (all) =>
        all.map(({ dataset }) => dataset.name),
      );
      const declared = [...attributes, ...cssProperties].map(({ name }) => name);
      assert.deepEqual(shown.toSorted(), [...declared, 'lang'].toSorted());
    }
  });

  it('moves a slider by keyboard, shows the result at once and logs its events', async () => {
    const page = await site.builder({ game: 'flappy-bird' });
    await press(page, 'Rules');
    await page.focus('[data-name=gap] [type=range]');
    await page.keyboard.press('End');
    await begin(page, 'flappy-bird');
    assert.deepEqual((await finish(page, 'flappy-bird')).overrides, { gap: 300 });
    assert.match(await textOf(page, 'event-log li'), /^game-over.*overrides: \{"gap":300\}/s);
  });

  it('explains a value that the game refuses, and leaves it out until it is mended', async () => {
    const page = await site.builder({ game: 'flappy-bird' });
    await press(page, 'Rules');
    await page.type('#set-gap', '19');
    await until(page, () => document.querySelector('#set-gap').ariaInvalid === 'true');
    assert.match(await textOf(page, '#about-gap'), /from 80 to 300/);
    assert.doesNotMatch(await snippetOf(page), /gap/);
    await page.type('#set-gap', '0');
    assert.match(await snippetOf(page), /gap="190"/);
  });

  it('shares a setup by its link, and keeps it in the address', async () => {
    const page = await site.builder({ game: 'space-is-key' });
    await page.type('#set-seed', AWKWARD);
    for (const text of ['endless', 'Vue', 'Phone width']) await press(page, text);
    const link = await copy(page, '.snippet-card .actions button');
    await until(page, (link) => location.href === link, link);
    const snippet = await snippetOf(page);
    assert.match(snippet, /^<template>/);

    const shared = await site.visit(link);
    assert.equal(await snippetOf(shared), snippet);
    const { seed, mode } = await attributesOf(shared, 'space-is-key');
    assert.deepEqual([seed, mode], [AWKWARD, 'endless']);
    assert.equal(await shared.$eval('space-is-key', (game) => game.offsetWidth), 360);
  });

  it('tries a picture from disk, and names the file in the snippet', async () => {
    const file = join(site.root, 'my cat.gif');
    copyFileSync(join(ROOT, 'demo/public/mascot.gif'), file);
    const page = await site.builder({ game: 'flappy-bird' });
    await reach(page, 'flappy-bird');
    await (await page.$('[data-name=sprite-bird] [type=file]')).uploadFile(file);
    await until(page, () => window.heard.some(({ loaded }) => loaded === 1));
    assert.match((await attributesOf(page, 'flappy-bird'))['sprite-bird'], /^blob:/);
    assert.match(await snippetOf(page), /sprite-bird="my%20cat.gif"/);
    assert.deepEqual(await page.heard('game-error'), []);
  });

  it("offers the game's script to download, or the plugin", async () => {
    const page = await site.builder({ game: 'tower-defense' });
    const files = { HTML: 'tower-defense.js', WordPress: 'arcade-elements-wordpress.zip' };
    for (const [format, file] of Object.entries(files)) {
      await press(page, format);
      const response = await fetch(await page.$eval('a[download]', ({ href }) => href));
      assert.ok(Buffer.from(await response.arrayBuffer()).equals(readFileSync(join(ROOT, 'dist', file))));
    }
  });
});
