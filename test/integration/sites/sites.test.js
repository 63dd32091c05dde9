// A German waiting screen with terms, built by each framework from the packed package.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { snippet } from '../../support/manual.js';
import { startHost } from '../../support/pages.js';
import { copySources, makeWorkspace, npm, run, TARBALL } from '../package/workspace.js';

const TAG = 'space-is-key';
const workspace = makeWorkspace();
const sites = join(workspace.folder, 'sites');

/** Each site's second page shows the manual's recipe. */
const RECIPES = {
  next: ['app/away/Recipe.tsx', snippet('docs/frameworks.md', 'Next.js')],
  angular: ['recipe.ts', snippet('docs/frameworks.md', 'Angular')],
  astro: ['src/Recipe.astro', snippet('docs/frameworks.md', 'Astro')],
};

before(async () => {
  copySources(fileURLToPath(new URL('.', import.meta.url)), sites);
  await npm(sites, 'ci', '--ignore-scripts');
  await npm(sites, 'install', '--no-save', '--ignore-scripts', TARBALL);
});
after(() => workspace.remove());

for (const [name, [file, recipe]] of Object.entries(RECIPES)) {
  describe(`the ${name} site`, () => {
    const [warnings, logged] = [[], []];
    let host, page;
    const part = (name, text = '') =>
      page.waitForSelector(`${TAG} >>> [part~=${name}]::-p-text("${text}")`, { visible: true });
    const stateIs = (state, tag = TAG) =>
      page.waitForFunction(`document.querySelector('${tag}')?.state === '${state}'`, { polling: 20 });

    before(async () => {
      writeFileSync(join(sites, name, file), recipe);
      await run(sites, 'npm', 'run', name);
      const built = join(sites, name, 'dist');
      host = await startHost(built);
      host.server.routes.set('/', (request, response) =>
        response.setHeader('content-type', 'text/html').end(readFileSync(join(built, 'index.html'))),
      );
      page = await host.visit(host.server.origin, {
        realTime: true,
        before: (page) =>
          page.on('console', (line) =>
            (/warn|error/.test(line.type()) ? warnings : logged).push(line.text()),
          ),
      });
    });
    after(() => host?.close());

    it("speaks the page's language, and refuses a run until its terms are accepted", async () => {
      await part('primary-button', 'Spielen');
      await page.click('#note');
      await part('notice', 'Accept first');
      assert.deepEqual(await page.heard('game-start'), []);
    });

    it('starts beside a form, and leaves the typing alone', async () => {
      await page.click('#terms');
      await page.click('#note');
      await page.waitForFunction(() => window.heard.some(({ type }) => type === 'game-start'));
      await page.keyboard.type('hello there');
      assert.equal(await page.$eval('#note', (note) => note.value), 'hello there');
      await part('clock', '0:45');
    });

    it("ends with the page's heading, on the gate's seed", async () => {
      await page.click('#done');
      await part('heading', 'Report ready');
      await page.waitForSelector('output::-p-text(quit on ticket)');
    });

    it("plays the manual's recipe after the router changes the page", async () => {
      await page.click('#away');
      await stateIs('ready', 'flappy-bird');
      assert.equal(await page.$eval('flappy-bird', (game) => game.pipeSpeed), 120);
      // While a router's view transition plays, the browser gives every click to the root element.
      await page.waitForFunction(() => !document.querySelector(':active-view-transition'));
      await page.locator('flappy-bird >>> [part~=primary-button]').click();
      await stateIs('playing', 'flappy-bird');
      await page.keyboard.press('Space');
      await stateIs('over', 'flappy-bird');
      assert.equal((await page.heard('game-over')).length, 2, 'The page was loaded anew.');
      assert.deepEqual([logged, warnings, page.errors], [['0'], [], []]);
    });
  });
}
