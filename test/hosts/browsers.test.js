// What browsers, their settings and their extensions do to a page.
import assert from 'node:assert/strict';
import { after, afterEach, describe, it } from 'node:test';
import { tags } from '../../scripts/games.ts';
import { screenshot } from '../../scripts/screenshot.ts';
import { hostPage, startHost } from '../support/pages.js';

const host = await startHost();
let page;
afterEach(() => page.close());
after(() => host.close());

const PLAIN = 'muted invincible storage="none" seed="s"';
const emulate = async (page, command, values) =>
  (await page.createCDPSession()).send(`Emulation.${command}`, values);
const preferDarkAndStill = (page) =>
  page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: 'dark' },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);

async function start(tag) {
  await page.$eval(tag, (game) => game.start());
  await page.settle();
  await page.step(12, 11);
}

/** A picture of the title, with nothing in motion. */
async function titleOf(tag, change) {
  const before = async (page) => {
    await preferDarkAndStill(page);
    await change?.(page);
  };
  page = await host.open(hostPage(tag, `${PLAIN} style="--arcade-radius: 0" width="400"`), { before });
  await page.settle();
  const { width, height } = await (await page.$(tag)).boundingBox();
  const clip = { x: 1, y: 1, width: Math.floor(width) - 2, height: Math.floor(height) - 2 };
  return screenshot(page, clip);
}

/** Runs before the page. Art that is read back from a canvas comes out as noise. */
function spoilReadings() {
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { getImageData } = prototype;
    prototype.getImageData = function (...area) {
      const image = getImageData.apply(this, area);
      image.data.forEach((_, index) => (image.data[index] = (index * 89) % 256));
      return image;
    };
  }
}

/** Runs in the page. As translators do, it puts new nodes in the place of each text. */
function translate(game) {
  const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts.filter((text) => text.parentElement?.translate))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
}

for (const tag of tags) {
  describe(`<${tag}>`, () => {
    it('looks the same under an automatic dark theme and fingerprint protection', async () => {
      const usual = await titleOf(tag);
      await page.close();
      const changed = await titleOf(tag, async (page) => {
        await emulate(page, 'setAutoDarkModeOverride', { enabled: true });
        await page.evaluateOnNewDocument(spoilReadings);
      });
      assert.ok(changed === usual);
    });

    it('keeps counting after a translator has swapped its text', async () => {
      const shown = [];
      for (const translated of [false, true]) {
        page = await host.open(hostPage(tag, `${PLAIN} time-limit="100"`));
        await start(tag);
        await page.keyboard.press('Space');
        const text = () => page.$eval(`${tag} >>> .overlay`, (overlay) => overlay.textContent);
        const before = await text();
        if (translated) await page.$eval(tag, translate);
        await page.keyboard.press('n');
        await page.step(36, 12);
        assert.notEqual(await text(), before);
        shown.push(await text());
        assert.deepEqual(page.errors, []);
        if (!translated) await page.close();
      }
      assert.equal(shown[1], shown[0]);
    });

    it('plays without what Safari 16.4 lacks', async () => {
      const before = (page) =>
        page.evaluateOnNewDocument(() => {
          delete ElementInternals.prototype.states;
          const { supports } = CSS;
          CSS.supports = (...values) => !values[0].includes(':state') && supports(...values);
          delete URL.canParse;
          delete window.requestIdleCallback;
        });
      page = await host.open(hostPage(tag, `${PLAIN} share`), { before });
      await start(tag);
      await page.$eval(tag, (game) => game.stop());
      assert.equal((await page.heard('game-over')).length, 1);
      assert.deepEqual([...page.errors, ...(await page.heard('game-error'))], []);
    });
  });
}

it("paints the HUD's icons again when their backing store is lost", async () => {
  page = await host.open(hostPage('tower-defense', PLAIN));
  await start('tower-defense');
  const icons = await page.$$eval('tower-defense >>> .hud canvas', (icons) =>
    icons.map((icon) => {
      const before = icon.toDataURL();
      icon.getContext('2d').reset();
      const lost = icon.toDataURL() !== before;
      icon.dispatchEvent(new Event('contextrestored'));
      return lost && icon.toDataURL() === before;
    }),
  );
  assert.deepEqual(new Set(icons), new Set([true]));
});

it('leaves the iframe page transparent in a light page, for a visitor who prefers dark', async () => {
  page = await host.open(
    `<!doctype html><body style="margin: 0; background: #fc0">
    <iframe src="/dist/embed.html?game=flappy-bird" width="900" height="400" style="border: 0"></iframe>`,
    { realTime: true, before: preferDarkAndStill },
  );
  await page.frames()[1].waitForSelector('flappy-bird >>> .title', { visible: true });
  const patch = (x, y) => screenshot(page, { x, y, width: 20, height: 20 });
  assert.equal(await patch(20, 200), await patch(20, 500));
  assert.notEqual(await patch(440, 200), await patch(20, 500));
});

describe("the tag's own children", () => {
  /** Safari before 16.4 cannot make style sheets. */
  const asOldBrowser = (page) =>
    page.evaluateOnNewDocument(() => {
      delete Document.prototype.adoptedStyleSheets;
      delete ShadowRoot.prototype.adoptedStyleSheets;
      window.CSSStyleSheet = function () {
        throw new TypeError('Illegal constructor');
      };
    });
  const SCRIPTS = {
    'a one-file script': '<script src="/dist/flappy-bird.js"></script>',
    'the loader': '<script type="module" src="/dist/arcade/loader.js"></script>',
  };
  for (const [name, script] of Object.entries(SCRIPTS)) {
    for (const old of [true, false]) {
      it(`${old ? 'show in a browser that is too old' : 'give way to the game'}, with ${name}`, async () => {
        page = await host.open(
          `<!doctype html>${script}<flappy-bird><p>Get your code here</p></flappy-bird>`,
          {
            before: old ? asOldBrowser : undefined,
          },
        );
        assert.equal(await page.$eval('p', (child) => child.checkVisibility()), old);
      });
    }
  }
});

it('keeps a slotted link readable in high contrast', async () => {
  const link = '<p slot="game-over"><a href="#shop">Shop</a></p></flappy-bird>';
  page = await host.open(hostPage('flappy-bird', PLAIN).replace('</flappy-bird>', link));
  const press = async (selector, index = 0) => {
    await page.step(14, 11);
    await (await page.$$(`flappy-bird >>> ${selector}`))[index].click();
    await page.settle();
  };
  await press('.round');
  await press('.option', 1);
  await press('.back');
  await start('flappy-bird');
  await page.$eval('flappy-bird', (game) => game.stop());
  assert.ok(await page.$('flappy-bird >>> .contrast .over'));
  const [ink, paper] = await page.$eval('a', (link) => [
    getComputedStyle(link).color,
    getComputedStyle(link.parentElement).backgroundColor,
  ]);
  assert.equal(ink, 'rgb(0, 0, 238)');
  assert.ok(Math.min(...paper.match(/\d+/g)) > 200, paper);
});
