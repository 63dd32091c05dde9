// One WordPress with the plugin, and its people, for all the tests of a file.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { startHost } from '../../support/pages.js';
import { logIn, publish, uploadPlugin } from './people.js';
import { startWordPress } from './site.js';

/** Everything that WordPress's filters like to change. */
export const AWKWARD = `a -- b... "c" it's <i>1x2</i> &amp; [gallery] \\n :) 猫`;
export const block = (name, html) => `<!-- wp:${name} -->${html}<!-- /wp:${name} -->`;
export const gameBlock = (attributes) => `<!-- wp:arcade-elements/game ${JSON.stringify(attributes)} /-->`;

export let site, host, author, visitor;

export function useWordPress(release) {
  before(async () => {
    site = await startWordPress(release);
    host = await startHost();
    await uploadPlugin(await logIn(host.browser, site, 'admin'), site);
    author = await logIn(host.browser, site, 'author');
  });
  afterEach(async () => {
    assert.deepEqual([...author.errors.splice(0), ...(visitor?.errors ?? [])], []);
    assert.doesNotMatch(site.log(), /arcade-elements|Fatal/);
  });
  after(() => Promise.all([host?.close(), site?.stop()]));
}

export async function visit(address, options) {
  await visitor?.close();
  return (visitor = await host.visit(address, options));
}

/** Publishes as the Author, and opens the post as a visitor. */
export const read = async (content) => visit((await publish(author, content)).link);
