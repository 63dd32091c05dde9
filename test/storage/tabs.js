// Opens one page in several tabs of one browser, which share their storage.
import { hostPage } from '../support/pages.js';

const OPENINGS = {
  'tower-defense': [...Array(4).fill(['1', 'ArrowRight']).flat(), 'n', 'f', 'f'],
  'plane-shooter': ['a'],
  'space-is-key': [' '],
  'flappy-bird': [' '],
};

let pages = 0;

/** Gives a function that opens another tab. Each tab has helpers for the page's first game. */
export function site(host, tag, attributes = '', more = '') {
  const path = `/site-${++pages}.html`;
  host.server.routes.set(path, hostPage(tag, `storage="site-${pages}" width="560" ${attributes}`) + more);
  return async () => withHelpers(await host.visit(host.server.origin + path), tag);
}

export function withHelpers(page, tag) {
  const read = (name) => page.$eval(tag, (game, name) => game[name], name);
  const call = (name) => page.$eval(tag, (game, name) => game[name](), name);
  const button = async (name) =>
    (await page.$(`${tag} >>> button[aria-label="${name}"]`)) ??
    page.$(`${tag} >>> button::-p-text(${name})`);
  return Object.assign(page, {
    read,
    call,
    button,
    shown: (part) => page.$eval(`${tag} >>> [part~="${part}"]`, (element) => element.innerText),
    saves: () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes('"run"'))),
    /** Clicks a button by its text, and waits out the double-tap guard. */
    async choose(name) {
      await (await button(name)).click();
      await page.step(4, 11);
    },
    async begin(frames = 50) {
      await call('start');
      await page.settle();
      await page.step(22, 11);
      for (const key of OPENINGS[tag]) await page.keyboard.press(key);
      await page.step(frames, 12);
    },
    async continueGame() {
      await (await button('Continue')).click();
      while ((await read('state')) === 'loading') await page.step();
      await page.settle();
    },
    async again() {
      await page.reload();
      await page.settle();
    },
    async front() {
      await page.bringToFront();
      await page.settle();
    },
  });
}
