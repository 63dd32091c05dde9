// What the site's people do in their browsers.
import { tags } from '../../../scripts/games.ts';
import { ROOT } from '../../support/pages.js';

/** A page that is logged in as `user`, in a session of its own. */
export async function logIn(browser, site, user) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(40_000);
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('dialog', (dialog) => dialog.accept());
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(`${site.origin}/wp-login.php?redirect_to=/wp-admin/edit.php`);
  await page.$eval('#user_login', (box, user) => (box.value = user), user);
  await page.$eval('#user_pass', (box, password) => (box.value = password), site.password);
  await follow(page, '#wp-submit');
  return page;
}

export function follow(page, selector) {
  return Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
}

export async function uploadPlugin(admin, site) {
  await admin.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
  await (await admin.$('#pluginzip')).uploadFile(`${ROOT}/dist/arcade-elements-wordpress.zip`);
  await follow(admin, '#install-plugin-submit');
  await follow(admin, 'a::-p-text(Activate Plugin)');
}

/** Saves a post through the REST API, as the editor does, and gives its `link` and stored `content.raw`. */
export function publish(page, content) {
  return page.evaluate(async (content) => {
    const nonce = await (await fetch('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
    const response = await fetch('/?rest_route=/wp/v2/posts', {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-wp-nonce': nonce },
      body: JSON.stringify({ title: 'A game', status: 'publish', content }),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }, content);
}

/** The names of the plugin's scripts that a page has loaded. */
export async function scriptsOf(page) {
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const names = new RegExp(`/arcade-elements/\\w+/(${['editor', 'loader', ...tags].join('|')})[-.]`);
  return addresses.flatMap((address) => names.exec(address)?.[1] ?? []).sort();
}

/** Starts a game with a real click, presses Space, stops it, and gives its `game-over`. */
export async function play(page, tag) {
  await page.$eval(tag, (game) => game.scrollIntoView());
  await page.waitForFunction((tag) => document.querySelector(tag).state === 'ready', { polling: 20 }, tag);
  await page.settle();
  await page.click(`${tag} >>> [part~=primary-button]`);
  await page.settle();
  await page.keyboard.press('Space');
  await page.step(20);
  await page.$eval(tag, (game) => game.stop());
  return (await page.heard('game-over')).at(-1);
}
