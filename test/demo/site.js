// Builds the site as `npm run build:site` does, and serves it under a sub-path, as GitHub Pages would.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { build } from 'vite';
import { ROOT, serve, startHost } from '../support/pages.js';

const FOLDER = 'some/project/';

/** Gives a test file the site. A test fails if a page that it opened throws, or asks for a missing file. */
export function useSite() {
  const root = mkdtempSync(join(tmpdir(), 'arcade-site-'));
  const pages = [];
  const missing = [];
  let host, server;

  before(async () => {
    const outDir = join(root, FOLDER);
    await build({ configFile: join(ROOT, 'vite.config.ts'), logLevel: 'error', build: { outDir } });
    [host, server] = await Promise.all([startHost(root), serve(root)]);
    site.address = `${server.origin}/${FOLDER}`;
    const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
    await host.browser.defaultBrowserContext().overridePermissions(server.origin, permissions);
  });
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors);
    await Promise.all(pages.splice(0).map((page) => page.close()));
    assert.deepEqual([...errors, ...missing.splice(0)], []);
  });
  after(async () => {
    server.close();
    await host.close();
    rmSync(root, { recursive: true });
  });

  function watch(page) {
    pages.push(page);
    page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  }

  const site = {
    root,
    visit: (path, options) => host.visit(new URL(path, site.address).href, { ...options, before: watch }),
    builder: (setup, options) => site.visit(`builder.html#${new URLSearchParams(setup)}`, options),
    /** Opens a page on another origin that holds nothing but `snippet`. */
    paste: (snippet) => host.open(`<!doctype html><meta charset="utf-8">${snippet}`, { before: watch }),
  };
  return site;
}

/** Waits for something that takes no game time. Puppeteer's own polling would need animation frames. */
export const until = (page, check, ...values) => page.waitForFunction(check, { polling: 20 }, ...values);

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent.trim());

export const stateOf = (page, tag) => page.$eval(tag, (game) => game.state);

/** Scrolls to a game, and waits until it has loaded and has seen that it is in view. */
export async function reach(page, tag) {
  const isReady = (tag) => {
    const game = document.querySelector(tag);
    game?.scrollIntoView({ block: 'center', behavior: 'instant' });
    return game?.state === 'ready';
  };
  await until(page, isReady, tag);
  await page.evaluate(() => window.clock.settle());
}

/** Starts a game from its title screen, with the keyboard. */
export async function begin(page, tag, keyboard = page.keyboard) {
  await reach(page, tag);
  await page.$eval(tag, (game) => game.focus());
  await keyboard.press('Enter');
  await until(page, (tag) => document.querySelector(tag).state === 'playing', tag);
}

/** Lets a run go on for `seconds`, ends it if it has not ended, and returns the detail of its `game-over`. */
export function finish(page, tag, seconds = 1) {
  return page.$eval(
    tag,
    async (game, seconds) => {
      await window.clock.step(12 * seconds, 12);
      game.stop();
      await game.updateComplete;
      return window.heard.findLast(({ type }) => type === 'game-over');
    },
    seconds,
  );
}

/** Clicks the button, label or heading of a group that reads `text`. */
export async function press(page, text) {
  const control = await page.evaluateHandle(
    (text) =>
      [...document.querySelectorAll('button, label, summary')].find(
        (element) => (element.ariaLabel ?? element.textContent).replace(/\s+/g, ' ').trim() === text,
      ),
    text,
  );
  assert.ok(control.asElement(), `Nothing reads "${text}".`);
  await control.click();
}

/** What a copy button puts on the clipboard. */
export async function copy(page, selector = '.snippet-card .ticket button') {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.click(selector);
  return (await until(page, () => navigator.clipboard.readText())).jsonValue();
}
