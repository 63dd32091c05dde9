import { resolve } from 'node:path';
import { readBoards } from './config/boards.js';
import type { Config } from './config/schema.js';
import { createApp } from './http/app.js';
import type { Connection } from './http/guards.js';
import { type Log, logToConsole } from './log.js';
import { Names } from './names.js';
import { Players } from './players.js';
import { Runs } from './runs.js';
import { Scores } from './scores.js';
import { Signer } from './signer.js';
import { connect, locateDatabase } from './store/connect.js';
import { prepare } from './store/prepare.js';
import { loadGames } from './verifier/games.js';
import { Verifier } from './verifier/verifier.js';

export interface ServerOptions {
  /** Where the configuration's relative paths start. The working folder by default. */
  readonly folder?: string;
  /** Takes each line of the log, in place of the console. */
  readonly log?: Log;
  /** The time, as `Date.now` gives it. */
  readonly now?: () => number;
}

export interface ScoreServer {
  /** Answers a request. Without its `connection`, all senders share one address's limits. */
  readonly fetch: (request: Request, connection?: Connection) => Promise<Response>;
  /** Ends the workers and the database connections. Call it once requests have been answered. */
  readonly close: () => Promise<void>;
}

export async function openServer(config: Config, options: ServerOptions): Promise<ScoreServer> {
  const { folder = '.', log = logToConsole, now = Date.now } = options;
  const gameModules = config.games.map((path) => resolve(folder, path));
  const boards = readBoards(config, await loadGames(gameModules), folder);
  const database = await connect(locateDatabase(config.database, folder), log);
  const secret = await prepare(database, boards).catch(async (error: unknown) => {
    await database.destroy();
    throw error;
  });

  const signer = new Signer(secret);
  const verifier = new Verifier(gameModules, config.limits);
  const names = new Names(config.blockedWords, config.allowedWords);
  const runs = new Runs(database, signer, new Players(signer, config.playerSecret));
  const scores = new Scores(database, verifier, names, config.limits.queue, log);
  const app = createApp(config, boards, { database, signer, runs, scores, now, log });
  return {
    fetch: async (request, connection = {}) => app.fetch(request, connection),
    async close() {
      await verifier.close();
      await database.destroy();
    },
  };
}
