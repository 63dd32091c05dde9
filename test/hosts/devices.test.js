// What only the DevTools protocol can give a page: fingers, pixel ratios, media features and files.
import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tags } from '../../scripts/games.ts';
import { commandsIn } from '../support/games.js';
import { DESKTOP, hostPage, PHONE, ROOT, startHost } from '../support/pages.js';

const host = await startHost();
after(() => host.close());

for (const tag of tags) {
  const onGame = (page, action) => page.$eval(tag, action);
  const mainButton = `${tag} >>> [part~="primary-button"]`;

  describe(`devices: <${tag}>`, () => {
    it('acts once on one tap', async () => {
      const page = await host.open(hostPage(tag, 'storage="none"'), { viewport: PHONE });
      await page.tap(mainButton);
      await page.settle();
      await page.step(22, 11);
      await page.tap(`${tag} >>> [title="Mute"]`);
      await page.tap(`${tag} >>> canvas`);
      await page.step(2);
      assert.equal(await onGame(page, (game) => (game.stop(), game.muted)), true);
      const results = await page.heard('game-over');
      const names = (await commandsIn(tag, results[0].replay)).map(({ name }) => name);
      assert.equal(results.length, 1);
      assert.deepEqual(names, [...new Set(names)]);
      await page.close();
    });

    it('has a canvas pixel for each device pixel, as the ratio changes', async () => {
      const page = await host.open(hostPage(tag, 'width="320"'));
      for (const deviceScaleFactor of [1.25, 2.625, 1]) {
        await page.step(4, 12);
        // As when the visitor zooms. An emulated ratio alone raises no event.
        await page.setViewport({
          width: Math.round(DESKTOP.width / deviceScaleFactor),
          height: 800,
          deviceScaleFactor,
        });
        await page.settle();
        await page.settle();
        const canvas = await page.$(`${tag} >>> canvas`);
        const [pixels, shown] = await canvas.evaluate((it) => [it.width, it.getBoundingClientRect().width]);
        assert.ok(Math.abs(pixels - shown * deviceScaleFactor) <= 1, `${pixels} at ${deviceScaleFactor}`);
      }
      await page.close();
    });

    it('fills the screen in full screen, and goes on playing', async () => {
      const page = await host.open(hostPage(tag, 'width="300"'));
      await page.click(mainButton);
      await page.settle();
      await page.click(`${tag} >>> [title="Full screen"]`);
      await page.waitForSelector(`${tag}:fullscreen`);
      await page.settle();
      const shares = async () => {
        const { width, height } = await (await page.$(`${tag} >>> canvas`)).boundingBox();
        return [width / DESKTOP.width, height / DESKTOP.height].sort();
      };
      assert.deepEqual(await shares(), [1, 1]);
      await onGame(page, (game) => game.setAttribute('fit', 'contain'));
      const [less, more] = await shares();
      assert.ok(less < 1 && more > 0.99);
      assert.equal(await onGame(page, (game) => game.state), 'playing');
      await page.close();
    });

    it('keeps the title still for a visitor who asks for less motion', async () => {
      const before = (page) =>
        page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      const page = await host.open(hostPage(tag), { before });
      await page.hover(tag);
      await page.settle();
      assert.deepEqual(
        await onGame(page, (game) => [window.clock.waiting, game.shadowRoot.getAnimations().length]),
        [0, 0],
      );
      await page.close();
    });

    it('plays from a file on disk', async (test) => {
      const folder = await mkdtemp(join(tmpdir(), 'arcade-'));
      test.after(() => rm(folder, { recursive: true }));
      const file = join(folder, 'page.html');
      await writeFile(file, hostPage(tag).replace('/dist', pathToFileURL(join(ROOT, 'dist')).href));
      const page = await host.visit(pathToFileURL(file).href);
      await page.click(mainButton);
      await page.step(2);
      assert.deepEqual([await onGame(page, (game) => game.state), ...page.errors], ['playing']);
      await page.close();
    });
  });
}
