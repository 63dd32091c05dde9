import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import { games } from '../../../scripts/manifest.ts';
import { attributesOf, DESKTOP, PHONE, ROOT, startHost } from '../../support/pages.js';
import { click, control, openEditor, openPanel, publishFromEditor, retype } from './editor.js';
import { logIn, play, publish, scriptsOf, uploadPlugin } from './people.js';
import { startWordPress } from './site.js';

/** Everything that WordPress's filters like to change. */
const AWKWARD = `a -- b... "c" it's <i>1x2</i> &amp; [gallery] \\n :) 猫`;
const block = (name, html) => `<!-- wp:${name} -->${html}<!-- /wp:${name} -->`;
const gameBlock = (attributes) => `<!-- wp:arcade-elements/game ${JSON.stringify(attributes)} /-->`;

let site, host, admin, author, visitor;
before(async () => {
  site = await startWordPress();
  host = await startHost();
  admin = await logIn(host.browser, site, 'admin');
  await uploadPlugin(admin, site);
  author = await logIn(host.browser, site, 'author');
});
afterEach(async () => {
  assert.deepEqual([...author.errors.splice(0), ...(visitor?.errors ?? [])], []);
  assert.doesNotMatch(site.log(), /arcade-elements|Fatal/);
});
after(() => Promise.all([host?.close(), site?.stop()]));

async function visit(address, options) {
  await visitor?.close();
  return (visitor = await host.visit(address, options));
}

/** Publishes as the Author, and opens the post as a visitor. */
const read = async (content) => visit((await publish(author, content)).link);

describe("an Author's post", () => {
  for (const { tagName: tag } of games) {
    for (const [way, content] of Object.entries({
      block: gameBlock({ game: tag, settings: { difficulty: 'easy', invincible: true } }),
      shortcode: block('shortcode', `[arcade game="${tag}" difficulty="easy" invincible]`),
      'plain tag': block('html', `<${tag} difficulty="easy" invincible></${tag}>`),
    })) {
      it(`plays ${tag} by ${way}, and loads no other game`, async () => {
        await read(content);
        const { game, difficulty, overrides } = await play(visitor, tag);
        assert.deepEqual([game, difficulty, overrides], [tag, 'easy', { invincible: true }]);
        assert.deepEqual(await scriptsOf(visitor), [tag, 'loader'].sort());
      });
    }
  }

  it('loads each script once for several games, and none for a post or an excerpt without one', async () => {
    await read('[arcade flappy-bird] [arcade game=flappy-bird] <space-is-key></space-is-key>');
    await play(visitor, 'flappy-bird');
    await play(visitor, 'space-is-key');
    assert.deepEqual(await scriptsOf(visitor), ['flappy-bird', 'loader', 'space-is-key']);
    await read('[[arcade game="flappy-bird"]] <code>&lt;flappy-bird&gt;</code>');
    assert.deepEqual(await scriptsOf(visitor), []);
    assert.doesNotMatch(await (await visit(site.origin)).content(), /arcade-elements/);
  });

  it("keeps each game's place until its script has run, on a desktop and a phone", async () => {
    const tags = games.map(({ tagName }) => tagName);
    const { link } = await publish(author, tags.map((game) => gameBlock({ game })).join(''));
    const boxes = () =>
      visitor.$$eval(tags.join(), (all) => all.map((game) => [game.offsetWidth, game.offsetHeight]));
    for (const viewport of [DESKTOP, PHONE]) {
      await visit(link, { viewport });
      for (const tag of tags) {
        await visitor.$eval(tag, (game) => game.scrollIntoView());
        await visitor.waitForFunction(`customElements.get('${tag}')`, { polling: 20 });
      }
      const loaded = await boxes();
      await visitor.setJavaScriptEnabled(false);
      await visitor.reload();
      assert.deepEqual([loaded.length, await boxes()], [tags.length, loaded]);
    }
  });

  it('keeps only known attributes and theme properties', async () => {
    const settings = {
      gap: '200',
      onclick: 'alert(1)',
      gold: '5',
      'x y': '1',
      '--arcade-radius': '3px',
      '--arcade-ink': 'red;top:0',
      '--arcade-paper': 'url(/a)',
    };
    for (const content of [
      gameBlock({ game: 'flappy-bird', settings }),
      '[arcade game="flappy-bird" gap="200" onclick="alert(1)" gold=5 style="top: 0; --arcade-radius: 3px; --arcade-paper: url(/a)"]',
      '<flappy-bird gap="200" onclick="alert(1)" gold="5" style="--arcade-radius:3px"></flappy-bird><script>alert(1)</script>',
    ]) {
      const { style, ...rest } = await attributesOf(await read(content), 'flappy-bird');
      assert.deepEqual([rest, style.replace(/;$/, '')], [{ gap: '200' }, '--arcade-radius:3px'], content);
    }
  });
});

describe('a shortcode', () => {
  const URL = 'https://example.com/a--b.png?x=1&copy=2#frames=8';
  const entities = AWKWARD.replace(/[&"'<>[\]\\]/g, (letter) => `&#${letter.charCodeAt()};`);

  for (const [how, text, expected] of [
    [
      'curly quotes',
      'game=“Flappy Bird” seed=‘two words’ difficulty="easy”',
      { seed: 'two words', difficulty: 'easy' },
    ],
    [
      'quotes as entities',
      'game=&#8221;flappy-bird&#8221; gap=&#8221;200&#8243; seed=&quot;a b&quot;',
      { gap: '200', seed: 'a b' },
    ],
    [
      'other dashes, case and spaces',
      'GAME = flappy–bird&nbsp;pipeSpeed=90\u00a0muted /',
      { 'pipe-speed': '90', muted: '' },
    ],
    ['line breaks', 'game="flappy-bird"\nseed="a\nb"\nlang="zh"', { seed: 'a\nb', lang: 'zh' }],
    [
      'punctuation',
      `game="flappy-bird" seed="it's 1x2 -- a\\n... & b > c"`,
      { seed: "it's 1x2 -- a\\n... & b > c" },
    ],
    ['a colour', 'game="flappy-bird" --arcade-accent="#ff8800"', { style: '--arcade-accent:#ff8800;' }],
    ['entities', `game="flappy-bird" seed="${entities}"`, { seed: AWKWARD }],
    [
      'a URL that the editor has linked',
      `game="flappy-bird" storage="<a href="${URL}">${URL}</a>"`,
      { storage: URL },
    ],
  ]) {
    it(`is read with ${how}`, async () => {
      for (const content of [`[arcade ${text}]`, block('shortcode', `[arcade ${text}]`)]) {
        assert.deepEqual(await attributesOf(await read(content), 'flappy-bird'), expected, content);
      }
    });
  }

  it('shows what it encloses on the result screen', async () => {
    await read('[arcade game="space-is-key" /] [arcade game="flappy-bird"]Use <b>SAVE10</b>[/arcade]');
    assert.equal(await visitor.$eval('flappy-bird b', (code) => code.checkVisibility()), false);
    await play(visitor, 'flappy-bird');
    assert.equal(await visitor.$eval('flappy-bird b', (code) => code.checkVisibility()), true);
  });

  it('names an unknown game to the Author, and not to visitors', async () => {
    const { link } = await publish(author, '[arcade game="&lt;b&gt;pong"]');
    await author.goto(link);
    assert.match(
      await author.$eval('main', (main) => main.innerText),
      /no game .<b>pong.\. Choose one of: flappy-bird/,
    );
    assert.doesNotMatch(await (await visit(link)).content(), /pong/);
  });
});

describe('a plain tag', () => {
  it('keeps its slots, and hides none of the post when it has no end', async () => {
    await read(
      '<FLAPPY-BIRD gap=“200” /> <b id="after">After</b> <flappy-bird><span slot="title" id="logo">Logo</span></flappy-bird>',
    );
    assert.equal(await visitor.$eval('flappy-bird', (game) => game.gap), 200);
    assert.equal(await visitor.$eval('#after', (text) => text.checkVisibility()), true);
    assert.equal(await visitor.$eval('#logo', (logo) => logo.assignedSlot.name), 'title');
  });
});

describe('a classic theme', () => {
  before(() => {
    const folder = `${site.home}/wp-content/themes/plain`;
    mkdirSync(folder);
    writeFileSync(`${folder}/style.css`, '/* Theme Name: Plain */');
    writeFileSync(
      `${folder}/index.php`,
      `<!doctype html><meta charset="utf-8"><?php wp_head(); ?><body><?php the_post(); the_content();
      the_widget('WP_Widget_Custom_HTML', ['content' => '<space-is-key></space-is-key>']);
      echo do_shortcode('[arcade game="plane-shooter"]'); wp_footer();`,
    );
    site.php("switch_theme('plain');");
  });
  after(() => site.php("switch_theme('twentytwentythree');"));

  it("plays in a post, a widget and a template, with the placeholders' style in its head", async () => {
    await read('[arcade game="flappy-bird"]');
    for (const tag of ['flappy-bird', 'space-is-key', 'plane-shooter'])
      assert.equal((await play(visitor, tag)).game, tag);
    assert.ok(await visitor.$('head #arcade-elements-inline-css'));
  });
});

describe('the block editor', () => {
  const previewed = (condition, frame = author) =>
    frame.waitForFunction(
      `(game => game && (${condition}))(document.querySelector('.wp-block-arcade-elements-game flappy-bird'))`,
      { polling: 50 },
    );
  let link;

  it('offers the games, and previews the chosen one alone', async () => {
    await openEditor(author, `${site.origin}/wp-admin/post-new.php`);
    await author.locator('.block-editor-default-block-appender__content').click();
    await author.keyboard.type('/flappy');
    await click(author, 'Arcade Game', '.components-autocomplete__results');
    await author.waitForSelector('.components-placeholder button');
    const offered = await author.$$eval('.components-placeholder button', (buttons) =>
      buttons.map((button) => button.textContent),
    );
    assert.deepEqual(
      offered,
      games.map(({ displayName }) => displayName),
    );
    await click(author, 'Flappy Bird', '.components-placeholder');
    await previewed('game.state === "ready"');
    assert.deepEqual(await scriptsOf(author), ['editor', 'flappy-bird', 'loader']);
  });

  it('shows each change in the preview, and says why a value is refused', async () => {
    await (await control(author, 'Difficulty')).select('easy');
    await openPanel(author, 'Rules');
    assert.equal(await (await control(author, 'Gap')).evaluate((box) => box.placeholder), '185');
    await retype(author, 'Gap', '9');
    await author.waitForSelector(
      '.wp-block-arcade-elements-game .components-notice::-p-text(from 80 to 300)',
    );
    await retype(author, 'Gap', '250');
    await author.waitForSelector('.wp-block-arcade-elements-game .components-notice', { hidden: true });
    await (await control(author, 'Invincible')).click();
    await openPanel(author, 'Options');
    await retype(author, 'Seed', AWKWARD);
    await author.locator('.block-editor-block-inspector button::-p-text(Accent)').click();
    await author.locator('[aria-label="Color: Primary"]').click();
    await author.keyboard.press('Escape');
    await previewed(
      `game.gap === 250 && game.invincible && game.seed === ${JSON.stringify(AWKWARD)} && game.style.cssText.includes('--arcade-accent')`,
    );
  });

  it('takes a picture from the media library', async () => {
    await openPanel(author, 'Pictures');
    await click(author, 'Media Library', '[role=group][aria-label=Bird]');
    const picker = await author.waitForSelector('.media-modal input[type=file]');
    await picker.uploadFile(`${ROOT}/demo/public/mascot.gif`);
    await author.locator('.media-button-select').click();
    await previewed('/uploads.*mascot\\.gif$/.test(game.spriteBird)');
  });

  it('plays in the preview, and keeps its keys from the post', async () => {
    await author.locator('flappy-bird >>> [part~=primary-button]').click();
    await previewed('game.state === "playing"');
    for (const key of ['Space', 'ArrowUp', 'Enter']) await author.keyboard.press(key);
    await previewed('game.state === "playing"');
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
    await previewed(`game.state === "ready" && game.seed === ${JSON.stringify(AWKWARD)}`);
    await author.locator('.block-editor-post-preview__button-toggle').click();
    await click(author, 'Tablet');
    const canvas = await (await author.waitForSelector('iframe[name=editor-canvas]')).contentFrame();
    await previewed('game.state === "ready" && game.gap === 250', canvas);
    await click(author, 'Desktop');
    await author.keyboard.press('Escape');
  });

  it('keeps what games share when the game is changed', async () => {
    await author.locator('.wp-block-arcade-elements-game').click();
    await (await control(author, 'Game')).select('tower-defense');
    await author.waitForSelector('tower-defense:state(ready)');
    const { difficulty, seed, gap } = await attributesOf(author, 'tower-defense');
    assert.deepEqual([difficulty, seed, gap], ['easy', AWKWARD, undefined]);
  });
});
