// What `npm run release` writes, used as someone who downloads it would.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, it } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import project from '../../../package.json' with { type: 'json' };
import { tags } from '../../../scripts/games.ts';
import { ROOT, startHost } from '../../support/pages.js';
import { makeWorkspace, RELEASE, run } from '../package/workspace.js';

const { version } = project;
const workspace = makeWorkspace();
const read = (name) => readFileSync(join(RELEASE, name));
const filesIn = (part) => unzipSync(read(`arcade-elements-${part}-${version}.zip`));
let host;

before(async () => (host = await startHost(workspace.folder)));
after(() => host.close().then(workspace.remove));

/** Unpacks a zip on the server, and gives its folder's address. */
function unpack(part) {
  for (const [path, bytes] of Object.entries(filesIn(part))) {
    mkdirSync(dirname(join(workspace.folder, path)), { recursive: true });
    writeFileSync(join(workspace.folder, path), bytes);
  }
  return `${host.server.origin}/arcade-elements-${part}-${version}`;
}

const ready = (page, tag) =>
  page.waitForFunction(`document.querySelector('${tag}')?.state === 'ready'`, { polling: 20 });

it('holds both tarballs, three zips and the scripts, each with its hash', () => {
  const names = [
    ...['', '-server'].map((part) => `arcade-elements${part}-${version}.tgz`),
    ...['scripts', 'site', 'wordpress'].map((part) => `arcade-elements-${part}-${version}.zip`),
    ...[...tags, 'arcade-elements', 'arcade-leaderboard'].map((name) => `${name}-${version}.js`),
    'THIRD-PARTY-NOTICES',
  ];
  assert.deepEqual(readdirSync(RELEASE).sort(), [...names, 'NOTES.md', 'integrity.json'].sort());
  const hashOf = (name) => `sha384-${createHash('sha384').update(read(name)).digest('base64')}`;
  assert.deepEqual(
    JSON.parse(read('integrity.json')),
    Object.fromEntries(names.map((name) => [name, hashOf(name)])),
  );
});

it('gives script tags that a browser accepts, and refuses once the file has changed', async () => {
  const file = `flappy-bird-${version}.js`;
  const [tag] = new RegExp(`<script src="${file}".*`).exec(read('NOTES.md'));
  const defined = async (added) => {
    host.server.routes.set(`/${file}`, read(file) + added);
    const page = await host.open(`${tag}<flappy-bird></flappy-bird>`);
    return page.evaluate(() => !!customElements.get('flappy-bird'));
  };
  assert.deepEqual([await defined(''), await defined(';')], [true, false]);
});

it('has scripts and a site that work from a subfolder', async () => {
  const scripts = unpack('scripts');
  await ready(await host.visit(`${scripts}/embed.html?game=tower-defense&lang=fr`), 'tower-defense');
  const page = await host.open(
    `<script type="module" src="${scripts}/arcade/loader.js"></script><space-is-key>`,
  );
  await ready(page, 'space-is-key');
  await ready(await host.visit(`${unpack('site')}/builder.html`), 'flappy-bird');
});

it("has a plugin whose readme meets the directory's rules, and whose scripts come with their source", () => {
  const files = filesIn('wordpress');
  const readme = strFromU8(files['arcade-elements/readme.txt']);
  const main = strFromU8(files['arcade-elements/arcade-elements.php']);
  const header = (text, name) => new RegExp(`^[ *]*${name}: +(.+)`, 'm').exec(text)[1];
  assert.deepEqual([header(readme, 'Stable tag'), header(main, 'Version')], [version, version]);
  for (const name of ['Requires at least', 'Requires PHP', 'License', 'License URI'])
    assert.equal(header(readme, name), header(main, name));
  assert.ok(header(readme, 'Tags').split(',').length <= 5);
  assert.ok(readme.split('\n\n')[1].length <= 150 && readme.length < 10_000);
  assert.ok(readme.includes(`= ${version} =`) && !readme.includes('{{'));
  for (const tag of tags) assert.ok(files[`arcade-elements/source/games/${tag}/element.ts`], tag);
});

it('refuses a tag that is not the version', () =>
  assert.rejects(
    run(ROOT, process.execPath, '--import', 'tsx', 'scripts/release.ts', 'v9.9.9'),
    /The tag is v9\.9\.9/,
  ));
