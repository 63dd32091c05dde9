import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { tags } from '../../../scripts/games.ts';
import { elements as declared, games } from '../../../scripts/manifest.ts';
import { snippet } from '../../support/manual.js';
import { makeWorkspace, npm, SERVER_TARBALL, TARBALL, tool } from '../package/workspace.js';
import { describeApp } from './apps.js';

/** The recipes of docs/frameworks.md are checked along with each app's types. */
const RECIPES = {
  'dom/recipe.mts': snippet('docs/frameworks.md', 'Bundlers and Node'),
  'react/Recipe.tsx': snippet('docs/frameworks.md', 'React'),
  'vue/Recipe.vue': snippet('docs/frameworks.md', 'Vue'),
  'svelte/Recipe.svelte': snippet('docs/frameworks.md', 'Svelte'),
};

describe('the packed package', () => {
  let workspace, apps;

  before(async () => {
    workspace = makeWorkspace();
    apps = join(workspace.folder, 'apps');
    cpSync(new URL('.', import.meta.url), apps, { recursive: true });
    for (const [file, code] of Object.entries(RECIPES)) writeFileSync(join(apps, file), code);
    await npm(apps, 'ci');
    await npm(apps, 'install', '--no-save', TARBALL);
  });
  after(() => workspace?.remove());

  it('passes publint', () => tool(apps, 'publint', TARBALL, '--strict'));

  it("has a server's package that passes both checks too", async () => {
    await tool(apps, 'publint', SERVER_TARBALL, '--strict');
    await tool(apps, 'attw', SERVER_TARBALL, '--profile', 'esm-only');
  });

  it('passes Are the Types Wrong, as ES modules', async () => {
    const patterns = [
      ...tags,
      'kit/rules',
      'kit/testing',
      'languages/de',
      'types/react',
      'types/vue',
      'types/svelte',
    ];
    await tool(apps, 'attw', TARBALL, '--profile', 'esm-only', '--include-entrypoints', ...patterns);
  });

  describe('has types that take right values and refuse wrong ones', { concurrency: 2 }, () => {
    it('in the DOM', () => tool(apps, 'tsc', '-p', 'dom'));
    it('in React', () => tool(apps, 'tsc', '-p', 'react'));
    it('in Vue', () => tool(apps, 'vue-tsc', '-p', 'vue'));

    it('in Svelte', async () => {
      const { stdout } = await tool(
        apps,
        'svelte-check',
        '--workspace',
        'svelte',
        '--output',
        'machine',
      ).then(assert.fail, (error) => error);
      const found = [...stdout.matchAll(/(?:ERROR|WARNING) "(.*?)" (\d+)/g)].map(
        ([, file, line]) => `${file}:${line}`,
      );
      const wrong = readFileSync(join(apps, 'svelte/Types.svelte'), 'utf8')
        .split('\n')
        .flatMap((line, index) => (line.includes('id="wrong') ? [`Types.svelte:${index + 1}`] : []));
      assert.deepEqual(found, wrong, stdout);
    });
  });

  describe('has completion data', () => {
    const load = (name) => createRequire(join(apps, 'package.json'))(name);

    const editorSettings = JSON.parse(snippet('docs/frameworks.md', 'Editors'));

    /** What a language service offers at the end of `text`. */
    function offers(service, parse, language, text) {
      const { TextDocument } = load('vscode-html-languageservice');
      const document = TextDocument.create('untitled:page', language, 1, text);
      const { items } = service.doComplete(
        document,
        document.positionAt(text.length),
        service[parse](document),
      );
      return items.map(({ label }) => label);
    }

    it("for VS Code's HTML service", () => {
      const { getLanguageService, newHTMLDataProvider } = load('vscode-html-languageservice');
      const data = load(editorSettings['html.customData'][0]);
      const customDataProviders = [newHTMLDataProvider('arcade', data)];
      const service = getLanguageService({ customDataProviders, useDefaultDataProvider: false });
      const offered = (text) => offers(service, 'parseHTMLDocument', 'html', text);

      for (const { tagName, attributes } of games) {
        assert.ok(offered('<').includes(tagName));
        const names = offered(`<${tagName} `).filter((name) => name !== 'data-');
        assert.deepEqual(
          names,
          attributes.map(({ name }) => name),
        );
        assert.deepEqual(offered(`<${tagName} difficulty="`), ['easy', 'normal', 'hard']);
      }
    });

    it("for VS Code's CSS service", () => {
      const { getCSSLanguageService, newCSSDataProvider } = load('vscode-css-languageservice');
      const data = load(editorSettings['css.customData'][0]);
      const service = getCSSLanguageService({ customDataProviders: [newCSSDataProvider(data)] });
      assert.ok(offers(service, 'parseStylesheet', 'css', 'flappy-bird { --arc').includes('--arcade-accent'));
      assert.ok(offers(service, 'parseStylesheet', 'css', 'flappy-bird::').includes('::part(card)'));
    });

    it('for JetBrains editors, where package.json says', () => {
      const path = load('arcade-elements/package.json')['web-types'];
      const { elements } = load(join(apps, 'node_modules/arcade-elements', path)).contributions.html;
      const outline = (name, { attributes, events }) => [
        name,
        [...attributes, ...events].map(({ name }) => name),
      ];
      assert.deepEqual(
        elements.map((element) => outline(element.name, element)),
        declared.map((element) => outline(element.tagName, element)),
      );
    });
  });

  for (const name of ['react', 'vue', 'svelte']) describeApp(name, () => apps);
});
