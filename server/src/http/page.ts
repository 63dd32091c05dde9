// The page that shows the boards working.
import { readFile } from 'node:fs/promises';
import { Hono, type MiddlewareHandler } from 'hono';
import { html } from 'hono/html';
import type { Board } from '../config/boards.js';
import { attributeName } from '../../../src/engine/settings.js';
import { rulesByGame } from '../../../src/verify/index.js';
import type { Env } from './guards.js';

const FILES = { 'page.js': 'text/javascript', 'page.css': 'text/css' };

function markup(boards: readonly Board[], shown: Board, origin: string): ReturnType<typeof html> {
  const { name, game, settings } = shown;
  // The page has no script for a game made with the kit, so it shows only the table of such a board.
  const playable = game in rulesByGame;
  const attributes = Object.entries(settings).map(
    ([setting, value]) => html` ${attributeName(setting)}="${value}"`,
  );
  const snippet = `<${game} id="game"></${game}>
<arcade-leaderboard for="game" src="${origin}/boards/${name}"></arcade-leaderboard>`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${name} · Arcade Elements scores</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="page.css" />
        <script src="page.js" defer></script>
      </head>
      <body>
        <header>
          <h1>High scores</h1>
          <nav aria-label="Boards">
            ${boards.map((board) => html`<a href="?board=${board.name}" aria-current="${board === shown}">${board.name}</a>`)}
          </nav>
        </header>
        <main>
          ${playable && html`<${game} id="game" ${attributes}></${game}>`}
          <arcade-leaderboard ${playable && html`for="game"`} src="boards/${name}"></arcade-leaderboard>
        </main>
        <footer>
          <p>The server plays each run again to work out its score. This puts the board on your own page:</p>
          <pre>${snippet}</pre>
        </footer>
      </body>
    </html>`;
}

export function page(boards: readonly Board[], limitRate: MiddlewareHandler<Env>): Hono<Env> {
  const app = new Hono<Env>();
  app.get('/', limitRate, (context) => {
    const shown = boards.find(({ name }) => name === context.req.query('board')) ?? boards[0];
    return shown ? context.html(markup(boards, shown, new URL(context.req.url).origin)) : context.notFound();
  });
  for (const [name, type] of Object.entries(FILES)) {
    app.get(`/${name}`, limitRate, async (context) =>
      context.body(await readFile(new URL(name, import.meta.url), 'utf8'), 200, { 'content-type': type }),
    );
  }
  return app;
}
