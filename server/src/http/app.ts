import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import type { BoardFacts } from '../../../src/leaderboard/protocol.js';
import { dayIn } from '../../../src/engine/daily.js';
import { PERIODS } from '../../../src/leaderboard/protocol.js';
import type { Board } from '../config/boards.js';
import type { Config } from '../config/schema.js';
import { Refusal } from '../errors.js';
import type { Log } from '../log.js';
import { offersOf } from '../offers.js';
import type { Runs } from '../runs.js';
import type { Scores } from '../scores.js';
import type { Signer } from '../signer.js';
import { findShownEntry } from '../store/entries.js';
import { listStandings } from '../store/lists.js';
import { rankingOf } from '../store/rankings.js';
import type { Database, EntryRow } from '../store/schema.js';
import { readTicket } from '../tickets.js';
import { allowOrigins, check, type Env, identifySender, jsonBody, limitRate } from './guards.js';
import { page } from './page.js';

/** Leaves room for any token or ticket, and for a name before it is tidied. */
const shortText = v.pipe(v.string(), v.maxLength(8000));
const RunBody = v.object({ player: v.nullish(shortText), unused: v.nullish(shortText) });
const ScoreBody = v.object({
  ticket: shortText,
  replay: v.pipe(v.string(), v.excludes('\0')),
  name: shortText,
});
const ListQuery = v.object({
  period: v.optional(v.picklist(PERIODS), 'all'),
  limit: v.pipe(
    v.optional(v.string(), '10'),
    v.transform(Number),
    v.integer(),
    v.minValue(1),
    v.maxValue(100),
  ),
  around: v.optional(v.string()),
});

export interface Services {
  readonly database: Database;
  readonly signer: Signer;
  readonly runs: Runs;
  readonly scores: Scores;
  readonly now: () => number;
  readonly log: Log;
}

export function createApp(config: Config, boards: readonly Board[], services: Services): Hono<Env> {
  const { database, signer, runs, scores, now, log } = services;
  const { limits } = config;

  function boardOf({ req }: Context): Board {
    const board = boards.find(({ name }) => name === req.param('board'));
    if (!board) throw new Refusal('not-found', 'There is no such board.');
    return board;
  }

  async function entryOf(board: Board, id: string): Promise<EntryRow | undefined> {
    return /^\w{1,64}$/.test(id) ? findShownEntry(database, board.name, id) : undefined;
  }

  const limitReads = limitRate(limits.readsPerMinute);
  const limitBody = bodyLimit({
    maxSize: limits.bodyBytes,
    onError() {
      throw new Refusal('too-large', `A body has at most ${limits.bodyBytes} bytes.`);
    },
  });

  const app = new Hono<Env>({ strict: false });
  app.use(allowOrigins(config), identifySender(signer, config.proxies, log));

  app.get('/boards/:board', limitReads, async (context) => {
    const board = boardOf(context);
    const rewards = await offersOf(database, board, now());
    return context.json({ game: board.game, settings: board.settings, rewards } satisfies BoardFacts);
  });

  app.post('/boards/:board/runs', limitRate(limits.runsPerMinute), limitBody, async (context) => {
    const board = boardOf(context);
    const { player, unused } = check(RunBody, await jsonBody(context));
    const token = player?.length ? player : undefined;
    return context.json(
      await runs.issue({ board, token, unused: unused ?? '', address: context.var.address, now: now() }),
    );
  });

  app.post('/boards/:board/scores', limitRate(limits.scoresPerMinute), limitBody, async (context) => {
    const board = boardOf(context);
    const { replay, name, ticket: text } = check(ScoreBody, await jsonBody(context));
    const ticket = readTicket(signer, text, board.name);
    return context.json(
      await scores.submit({ board, ticket, replay, name, address: context.var.address, now: now() }),
    );
  });

  app.get('/boards/:board/scores', limitReads, async (context) => {
    const board = boardOf(context);
    const given = Object.entries(context.req.query()).filter(([, value]) => value);
    const { period, limit, around } = check(ListQuery, Object.fromEntries(given));
    const entry = around ? await entryOf(board, around) : undefined;
    const ranking = rankingOf(board.name, period, dayIn(board.zone, new Date(now())));
    return context.json(await listStandings(database, ranking, limit, entry?.player));
  });

  app.get('/boards/:board/scores/:id/replay', limitReads, async (context) => {
    const entry = await entryOf(boardOf(context), context.req.param('id'));
    if (!entry) throw new Refusal('not-found', 'There is no such entry.');
    return context.json({ replay: entry.replay });
  });

  app.get('/health', limitReads, async (context) => {
    await database.selectFrom('service').select('last_sequence').execute();
    return context.json({ ok: true });
  });

  if (config.page) app.route('/', page(boards, limitReads));

  app.notFound(() => {
    throw new Refusal('not-found', 'There is no such address.');
  });

  app.onError((error, context) => {
    const request = `${context.req.method} ${new URL(context.req.url).pathname.slice(0, 100)}`;
    if (!(error instanceof Refusal)) {
      log(`${request} failed: ${error.stack ?? error.message}`);
      return context.json({ error: { code: 'failed', message: 'The server failed. Try again later.' } }, 500);
    }
    const { code, message, status, retryAfter } = error;
    if (retryAfter) context.header('retry-after', String(retryAfter));
    // A flood of requests must not become a flood of lines.
    if (context.req.method === 'POST' && !['rate-limited', 'bad-origin', 'not-found'].includes(code))
      log(`${request} refused: ${code}`);
    return context.json({ error: { code, message } }, status);
  });

  return app;
}
