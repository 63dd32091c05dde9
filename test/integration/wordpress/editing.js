// The game block, in the hands of an Author.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { games } from '../../../scripts/manifest.ts';
import { attributesOf, ROOT } from '../../support/pages.js';
import {
  canvasOf,
  click,
  control,
  insertBlock,
  openEditor,
  openPanel,
  pickColour,
  previewed,
  publishFromEditor,
  retype,
  toggle,
  upload,
} from './editor.js';
import { play, scriptsOf } from './people.js';
import { author, AWKWARD, site, visit, visitor } from './session.js';

describe('the block editor', () => {
  let link, canvas;

  it('offers the games, and previews the chosen one alone', async () => {
    await openEditor(author, `${site.origin}/wp-admin/post-new.php`);
    canvas = await insertBlock(author, 'flappy', 'Arcade Game');
    const offered = await canvas.$$eval('.components-placeholder button', (buttons) =>
      buttons.map((button) => button.textContent),
    );
    assert.deepEqual(
      offered,
      games.map(({ displayName }) => displayName),
    );
    await click(canvas, 'Flappy Bird', '.components-placeholder');
    await previewed(canvas, 'game.state === "ready"');
    assert.deepEqual(
      (await scriptsOf(canvas)).filter((name) => name !== 'editor'),
      ['flappy-bird', 'loader'],
    );
  });

  it('shows each change in the preview, and says why a value is refused', async () => {
    await (await control(author, 'Difficulty')).select('easy');
    await openPanel(author, 'Rules');
    assert.equal(await (await control(author, 'Gap')).evaluate((box) => box.placeholder), '185');
    await retype(author, 'Gap', '9');
    await canvas.waitForSelector(
      '.wp-block-arcade-elements-game .components-notice::-p-text(from 80 to 300)',
    );
    await retype(author, 'Gap', '250');
    await canvas.waitForSelector('.wp-block-arcade-elements-game .components-notice', { hidden: true });
    await toggle(author, 'Invincible');
    await openPanel(author, 'Options');
    await retype(author, 'Seed', AWKWARD);
    await pickColour(author, 'Accent', 2);
    await previewed(
      canvas,
      `game.gap === 250 && game.invincible && game.seed === ${JSON.stringify(AWKWARD)} && game.style.cssText.includes('--arcade-accent')`,
    );
  });

  it('takes a picture from the media library', async () => {
    await openPanel(author, 'Pictures');
    await upload(author, 'Bird', `${ROOT}/demo/public/mascot.gif`);
    await previewed(canvas, '/uploads.*mascot\\.gif$/.test(game.spriteBird)');
  });

  it('plays in the preview, and keeps its keys from the post', async () => {
    await canvas.locator('flappy-bird >>> [part~=primary-button]').click();
    await previewed(canvas, 'game.state === "playing"');
    for (const key of ['Space', 'ArrowUp', 'Enter']) await author.keyboard.press(key);
    await previewed(canvas, 'game.state === "playing"');
    assert.equal(await author.evaluate(() => window.wp.data.select('core/block-editor').getBlockCount()), 1);
    await author.keyboard.press('p');
  });

  it('publishes what was previewed', async () => {
    link = await publishFromEditor(author);
    const { seed, difficulty, overrides } = await play(await visit(link), 'flappy-bird');
    assert.deepEqual([seed, difficulty, overrides], [AWKWARD, 'easy', { gap: 250, invincible: true }]);
    assert.deepEqual((await visitor.heard('game-progress')).at(-1), {
      type: 'game-progress',
      game: 'flappy-bird',
      loaded: 1,
      total: 1,
    });
    assert.deepEqual(await visitor.heard('game-error'), []);
    assert.match((await attributesOf(visitor, 'flappy-bird')).style, /^--arcade-accent:#\w+;$/);
  });

  it('opens the post again as it was, and previews in an iframed canvas too', async () => {
    await openEditor(author, `${site.origin}/wp-admin/post.php?action=edit&post=${/p=(\d+)/.exec(link)[1]}`);
    canvas = await canvasOf(author);
    await previewed(canvas, `game.state === "ready" && game.seed === ${JSON.stringify(AWKWARD)}`);
    await author
      .locator('.block-editor-post-preview__button-toggle, .editor-preview-dropdown__toggle')
      .click();
    await click(author, 'Tablet');
    await author.waitForSelector('iframe[name=editor-canvas]');
    canvas = await canvasOf(author);
    await previewed(canvas, 'game.state === "ready" && game.gap === 250');
    await click(author, 'Desktop');
    await author.keyboard.press('Escape');
    canvas = await canvasOf(author);
  });

  it('keeps what games share when the game is changed', async () => {
    await canvas.locator('.wp-block-arcade-elements-game').click();
    await (await control(author, 'Game')).select('tower-defense');
    await canvas.waitForSelector('tower-defense:state(ready)');
    const { difficulty, seed, gap } = await attributesOf(canvas, 'tower-defense');
    assert.deepEqual([difficulty, seed, gap], ['easy', AWKWARD, undefined]);
  });
});
