import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { tags } from '../../scripts/games.ts';
import { hostPage, startHost } from '../support/pages.js';
import { faultsOf } from './faults.js';
import { LANGUAGES, tour } from './tour.js';

const host = await startHost();
after(() => host.close());

/** The least box, the least that is not laid out as low, phones both ways, and a desktop. */
const BOXES = [
  [280, 280],
  [280, 345],
  [280, 560],
  [360, 512],
  [385, 280],
  [740, 280],
  [1050, 728],
];

/**
 * Runs in the page, and gives each fault with its box and language. Every language meets the least box. The others
 * meet Arabic and the languages that are hardest on this screen, or all with `SWEEP=all`.
 */
async function sweep(game, { boxes: [least, ...others], languages, whole, all }) {
  const faults = [];
  const check = async (language, boxes) => {
    game.lang = language;
    await game.updateComplete;
    for (const animation of game.shadowRoot.getAnimations()) animation.cancel();
    for (const [width, height] of boxes) {
      game.style.cssText = `width: ${width}px; height: ${height}px`;
      for (const fault of window.faultsOf(game, whole))
        faults.push(`${width}×${height} ${language}: ${fault}`);
    }
    const text = game.shadowRoot.querySelector('.overlay').innerText;
    const words = text.match(/[\p{Script=Latin}\p{Script=Cyrillic}]*/gu);
    return { language, text: text.length, word: Math.max(...words.map((word) => word.length)) };
  };
  const lengths = [];
  for (const language of languages) lengths.push(await check(language, [least]));
  const longest = (what) => lengths.toSorted((a, b) => b[what] - a[what])[0].language;
  for (const language of all ? languages : new Set([longest('text'), longest('word'), 'ar']))
    await check(language, others);
  game.removeAttribute('lang');
  game.removeAttribute('style');
  return faults;
}

it('shows a daily result with a new best whole, at the runner’s own size and in a banner on a phone', async () => {
  for (const [tag, size] of [
    ['space-is-key', ''],
    ['flappy-bird', 'fit="fill" width="360" height="400"'],
  ]) {
    const attributes = `share seed="daily" storage="none" invincible ${size}`;
    const page = await host.open(hostPage(tag, `${attributes} style='--arcade-font: "DejaVu Sans"'`));
    await page.waitForFunction((tag) => document.querySelector(tag).state === 'ready', { polling: 20 }, tag);
    await page.$eval(tag, (game) => game.start());
    await page.settle();
    await page.keyboard.press('Space');
    await page.step(120, 20);
    await page.$eval(tag, (game) => game.stop());
    await page.step(20, 11);
    for (const part of ['new-best', 'streak']) assert.ok(await page.$(`${tag} >>> [part="${part}"]`), part);
    const hidden = await page.$eval(
      `${tag} >>> .over .body`,
      (body) => body.scrollHeight - body.clientHeight,
    );
    assert.equal(hidden, 0, tag);
    await page.close();
  }
});

for (const tag of tags) {
  for (const busy of [false, true]) {
    it(`<${tag}> fits every screen in every box and language, ${busy ? 'with every extra' : 'plain'}`, async () => {
      const faults = [];
      const errors = await tour(host, tag, busy, async (page, screen) => {
        await page.evaluate(`window.faultsOf = ${faultsOf}`);
        const whole = !busy && !screen.startsWith('list');
        const all = process.env.SWEEP === 'all';
        const found = await page.$eval(tag, sweep, { boxes: BOXES, languages: LANGUAGES, whole, all });
        faults.push(...found.map((fault) => `${screen}, ${fault}`));
      });
      const wrong = [...faults, ...errors];
      assert.ok(!wrong.length, wrong.join('\n'));
    });
  }

  it(`<${tag}> takes 280 px both ways in a narrow window, in a low one and with height="280"`, async () => {
    const page = await host.open(hostPage(tag));
    for (const [width, height, attribute] of [
      [280, 600],
      [280, 280],
      [740, 280],
      [740, 600, 280],
    ]) {
      await page.setViewport({ width, height });
      await page.$eval(tag, (game, height) => void (game.height = height), attribute);
      const frame = await (await page.$(`${tag} >>> [part="frame"]`)).boundingBox();
      assert.ok(Math.min(frame.width, frame.height) >= 280, `${frame.width}×${frame.height}`);
      assert.ok(frame.width <= width && frame.height <= height);
      assert.deepEqual(frame, await (await page.$(tag)).boundingBox());
    }
    await page.close();
  });
}
