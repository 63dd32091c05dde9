// Opens host pages with the built scripts in a real browser, for tests that run under `node --test`.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { CHROME_FLAGS, findChrome } from '../../scripts/browser.ts';
import { EVENTS } from './events.js';
import { takeOverFrames } from './frames.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const TYPES = {
  '.js': 'text/javascript',
  '.html': 'text/html',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

export async function launch(flags = []) {
  return puppeteer.launch({ executablePath: await findChrome(), args: [...CHROME_FLAGS, ...flags] });
}

/** Serves the files under `root` on loopback. `routes` maps a path to a body, or to a request handler. */
export async function serve(root = ROOT) {
  const routes = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const route = routes.get(pathname);
    if (typeof route === 'function') return route(request, response);
    const body = route ?? (await readFile(join(root, pathname)).catch(() => undefined));
    const status = body ? 200 : pathname === '/favicon.ico' ? 204 : 404;
    response
      .writeHead(status, { 'content-type': TYPES[extname(pathname)] ?? 'application/octet-stream' })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, routes, close };
}

/** A plain page with one game's script and tag. */
export function hostPage(tag, attributes = '', lang = 'en') {
  return `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width"><body style="margin:0">
    <script src="/dist/${tag}.js" defer></script><${tag} ${attributes}></${tag}>`;
}

/** The first `tag` on a page, as its attributes. */
export function attributesOf(page, tag) {
  return page.$eval(tag, (game) =>
    Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
  );
}

/**
 * A browser and a server. In each page that `open` makes, `clock` steps the frames (see frames.js) unless
 * `realTime` is set, and `heard` lists the games' events. `page.errors` lists uncaught errors.
 */
export async function startHost(root) {
  const [browser, server] = await Promise.all([launch(), serve(root)]);
  let pages = 0;

  async function visit(url, { viewport = DESKTOP, realTime = false, before, profile = browser } = {}) {
    const page = await profile.newPage();
    page.errors = [];
    page.on('pageerror', (error) => page.errors.push(error.message));
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument((types) => {
      window.heard = [];
      for (const type of types)
        document.addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
    }, EVENTS);
    if (!realTime) await page.evaluateOnNewDocument(`window.clock = (${takeOverFrames})()`);
    await before?.(page);
    await page.goto(url);
    page.step = (count, rate) =>
      page.evaluate((...values) => window.clock.step(...values), count ?? 1, rate ?? 60);
    page.settle = () => page.evaluate(() => window.clock.settle().then(() => window.clock.step()));
    page.heard = (type) => page.evaluate((type) => window.heard.filter((event) => event.type === type), type);
    if (!realTime) await page.settle();
    return page;
  }

  return {
    browser,
    server,
    visit,
    open(html, options) {
      const path = `/page-${++pages}.html`;
      server.routes.set(path, html);
      return visit(server.origin + path, options);
    },
    async close() {
      server.close();
      await browser.close();
    },
  };
}
