// What version 0.1 stored, as it wrote it. Every later version must open all of it.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, it } from 'node:test';
import { toMilliseconds } from '../../src/engine/time.ts';
import { startHost } from '../support/pages.js';
import { withHelpers } from './tabs.js';

const cases = JSON.parse(await readFile(new URL('released-1.json', import.meta.url), 'utf8'));
const host = await startHost();
after(() => host.close());
const page = await host.open('<!doctype html><script src="/dist/arcade-elements.js"></script><body>');

async function optionsOn(tag) {
  await page.click(`${tag} >>> [title="Options"]`);
  const on = await page.$$eval(`${tag} >>> [role="switch"]`, (all) =>
    all.map((one) => one.ariaChecked === 'true'),
  );
  await page.keyboard.press('Escape');
  await page.step(4, 11);
  return ['slow', 'contrast', 'cues'].filter((_, index) => on[index]);
}

for (const { about, html, items, expect } of cases) {
  it(`opens ${about}`, async () => {
    const [tag] = /[\w-]+/.exec(html);
    withHelpers(page, tag);
    await page.evaluate(
      (html, items) => {
        document.body.replaceChildren();
        localStorage.clear();
        Object.assign(localStorage, items);
        window.heard.length = 0;
        document.body.innerHTML = html;
      },
      html,
      items,
    );
    await page.settle();
    assert.equal(await page.read('best'), expect.best);
    assert.deepEqual((await optionsOn(tag)).sort(), [...expect.options].sort());
    if (expect.saved) {
      const { tick, ...saved } = expect.saved;
      await page.continueGame();
      await page.call('stop');
      const [{ runId, score, level, seed, overrides, durationMs }] = await page.heard('game-over');
      assert.deepEqual({ runId, score, level, seed, overrides }, saved);
      assert.equal(durationMs, toMilliseconds(tick));
    }
    if (expect.picked) {
      // A game that was continued has brought its map with it.
      if (!expect.saved) await page.$eval(tag, (game, map) => (game.map = map), expect.picked.map);
      assert.equal(await page.read('best'), expect.picked.best);
    }
    assert.deepEqual(page.errors, []);
  });
}
