import { build } from 'esbuild';
import { ROOT, serve, launch } from '../test/support/pages.js';

export const PEERS = {
  flappy: '/bench/node_modules/flappybird-ts/dist/flappybird.js',
  phaser: '/bench/node_modules/phaser/dist/phaser.min.js',
};
export const VIEWPORT = { width: 1280, height: 800 };

export const LOADER_PATH = '/dist/arcade/loader.js';
export const LOADER = `<script type="module" src="${LOADER_PATH}"></script>`;

/** With these Chromium only records a canvas's commands on the main thread, as on a device with a graphics card. */
const ACCELERATED = [
  '--enable-gpu',
  '--use-gl=angle',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
  '--enable-gpu-rasterization',
];
/** With these a frame follows the last at once, so that a whole run takes less than its own time. */
const UNTHROTTLED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

export function script(address) {
  return `<script src="${address}"></script>`;
}

export function dropIn(tag) {
  return script(`/dist/${tag}.js`);
}

/** The browser and the server that all sections share. */
export async function openLab(flags) {
  const [browser, server] = await Promise.all([launch(flags), serve()]);
  const others = new Map();
  const other = (flags) => others.get(flags) ?? others.set(flags, openLab(flags)).get(flags);
  let pages = 0;

  return {
    browser,
    server,
    accelerated: () => other(ACCELERATED),
    unthrottled: () => other(UNTHROTTLED),

    /** The address of one of ./pages, bundled. */
    async bundle(name) {
      const address = `/bundles/${name}.js`;
      if (!server.routes.has(address)) {
        const { outputFiles } = await build({
          entryPoints: [`${ROOT}bench/pages/${name}.js`],
          bundle: true,
          write: false,
          target: 'es2022',
          // As in dist/arcade.
          banner: { js: '//# allFunctionsCalledOnLoad' },
          define: { 'process.env.NODE_ENV': '"production"' },
        });
        server.routes.set(address, outputFiles[0].text);
      }
      return address;
    },

    /** A page with a window, a process and storage of its own. `before` runs ahead of its scripts. `show` loads another body. */
    async open(body, { ratio = 1, before } = {}) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      const show = (html) => {
        const address = `/page-${++pages}.html`;
        server.routes.set(address, `<!doctype html><meta charset="utf-8"><body style="margin:0">${html}`);
        return page.goto(server.origin + address);
      };
      page.on('pageerror', (error) => {
        throw error;
      });
      await page.setViewport({ ...VIEWPORT, deviceScaleFactor: ratio });
      await page.emulateFocusedPage(true);
      if (before) await page.evaluateOnNewDocument(before);
      await show(body);
      return Object.assign(page, { show, close: () => context.close() });
    },

    async close() {
      for (const lab of others.values()) await (await lab).close();
      server.close();
      await browser.close();
    },
  };
}
