import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { games } from '../../../scripts/manifest.ts';
import { ROOT, startHost } from '../../support/pages.js';
import { makeWorkspace, npm, run, TARBALL, tool } from './workspace.js';

// Both are built by the same script, so one game is enough for the second.
const sources = [
  ['the tarball of `npm pack`', () => TARBALL, games],
  ['a git URL', (workspace) => workspace.commit(), games.slice(0, 1)],
];

/** Starts the page's game from the keyboard, plays a little, and ends the run. Gives `game-over`'s detail. */
async function play(page, tag) {
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.settle();
  await page.keyboard.press('Space');
  await page.step(30);
  await page.$eval(tag, (game) => game.stop());
  const [over] = await page.heard('game-over');
  assert.equal(over?.game, tag);
  assert.ok(over.durationMs > 0);
  assert.deepEqual(page.errors, []);
  await page.close();
  return over;
}

for (const [source, specifierIn, played] of sources) {
  describe(`installed from ${source}, the package`, () => {
    let workspace, site, host;

    const write = (name, text) => writeFileSync(join(site, name), text);
    const page = (script, tag) => `<!doctype html><title>Site</title>${script}<${tag}></${tag}>`;
    const evaluate = async (expression) =>
      JSON.parse(
        await run(
          site,
          process.execPath,
          '--input-type=module',
          '-e',
          `console.log(JSON.stringify(${expression}))`,
        ),
      );

    before(async () => {
      workspace = makeWorkspace();
      site = join(workspace.folder, 'site');
      mkdirSync(site);
      write('package.json', '{ "private": true }');
      write('.npmrc', 'allow-git=root');
      await npm(site, 'install', await specifierIn(workspace));
      host = await startHost(site);
    });
    after(async () => {
      await host?.close();
      workspace?.remove();
    });

    it('imports in Node, by every entry', async () => {
      const exportsOf = (entry) => evaluate(`Object.keys(await import('arcade-elements${entry}'))`);
      assert.deepEqual(await exportsOf(''), games.map(({ name }) => name).sort());
      for (const { tagName, name } of games) assert.deepEqual(await exportsOf(`/${tagName}`), [name]);
      assert.deepEqual(await exportsOf('/leaderboard'), ['ArcadeLeaderboard']);
      assert.ok((await exportsOf('/verify')).includes('verify'));
      assert.ok((await exportsOf('/kit')).includes('gameElement'));
      assert.ok((await exportsOf('/kit/rules')).includes('commonSettings'));
    });

    it('has each module that its manifest names', async () => {
      const folder = join(site, 'node_modules/arcade-elements');
      const { customElements } = JSON.parse(readFileSync(join(folder, 'package.json')));
      const { modules } = JSON.parse(readFileSync(join(folder, customElements)));
      assert.equal(modules.length, games.length + 2);
      for (const { path, exports } of modules) {
        const names = exports.filter(({ kind }) => kind === 'js').map(({ name }) => name);
        assert.deepEqual(
          await evaluate(`Object.keys(await import('arcade-elements/${path}'))`),
          names.sort(),
        );
      }
    });

    for (const { tagName: tag } of played) {
      it(`plays <${tag}> by its drop-in script, and its command verifies the run`, async () => {
        const script = `<script src="/node_modules/arcade-elements/dist/${tag}.js" defer></script>`;
        const { replay, seed, durationMs } = await play(await host.open(page(script, tag)), tag);
        write('run.txt', replay);
        const result = JSON.parse(
          await run(site, 'npx', '--no', '--', 'arcade-elements', 'verify', 'run.txt', '--seed', seed),
        );
        assert.deepEqual([result.game, result.durationMs], [tag, durationMs]);
      });

      it(`plays <${tag}> through a bundler, which leaves the other games out`, async () => {
        mkdirSync(join(site, tag));
        write(
          `${tag}/index.html`,
          page(`<script type="module">import 'arcade-elements/${tag}';</script>`, tag),
        );
        await tool(ROOT, 'vite', 'build', join(site, tag), '--base', './');
        await play(await host.visit(`${host.server.origin}/${tag}/dist/index.html`), tag);

        const assets = join(site, tag, 'dist/assets');
        const bundle = readdirSync(assets)
          .map((name) => readFileSync(join(assets, name)))
          .join();
        const bundled = games.filter(({ displayName }) => bundle.includes(displayName));
        assert.deepEqual(
          bundled.map(({ tagName }) => tagName),
          [tag],
        );
      });
    }
  });
}
