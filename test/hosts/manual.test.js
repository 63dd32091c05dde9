import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { tags } from '../../scripts/games.ts';
import { ROOT, startHost } from '../support/pages.js';

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), 'utf8') }));

/** The HTML examples that stand alone: they load the loader or a game's script from beside the page. */
const snippetsOf = (text) =>
  [...text.matchAll(/^```html\n(.*?)^```/gms)]
    .map(([, html]) => ({
      html,
      tag: tags.find((tag) => new RegExp(`src="(${tag}|arcade/loader).js".*<${tag}`, 's').test(html)),
    }))
    .filter(({ html, tag }) => tag && !/sprite-|arcade-leaderboard/.test(html));

describe('the manual', () => {
  let host;
  before(async () => (host = await startHost(join(ROOT, 'dist'))));
  after(() => host.close());

  async function play({ html, tag }) {
    const logs = [];
    const listen = (page) => page.on('console', (message) => logs.push(message.text()));
    const page = await host.open(`<!doctype html><meta charset="utf-8">${html}`, { before: listen });
    await page.waitForFunction(`document.querySelector('${tag}').state === 'ready'`, { polling: 20 });
    await page.$eval(tag, (game) => game.focus());
    await page.keyboard.press('Enter');
    await page.step(30);
    await page.$eval(tag, (game) => game.stop());
    const [ends, refusals] = [await page.heard('game-over'), await page.heard('game-error')];
    await page.close();
    return { logs, ends, faults: [...refusals, ...page.errors] };
  }

  for (const { path, text } of pages) {
    snippetsOf(text).forEach((snippet, index) => {
      it(`plays snippet ${index + 1} of ${path}`, async () => {
        const { ends, faults } = await play(snippet);
        assert.deepEqual(faults, []);
        assert.deepEqual(
          ends.map(({ game }) => game),
          [snippet.tag],
        );
      });
    });
  }

  it("logs the score with the README's snippet", async () => {
    const { logs, ends } = await play(snippetsOf(pages[0].text)[0]);
    assert.equal(ends[0].difficulty, 'easy');
    assert.deepEqual(logs, [String(ends[0].score)]);
  });

  it('links only to files that exist', () => {
    const broken = pages.flatMap(({ path, text }) =>
      [...text.matchAll(/\]\(([\w./-]+)(#[^)]*)?\)/g)]
        .filter(([, target]) => !existsSync(join(ROOT, dirname(path), target)))
        .map(([, target]) => `${path}: ${target}`),
    );
    assert.deepEqual(broken, []);
  });
});
