import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import JSON5 from 'json5';
import { rulesByGame } from '../../../src/verify/index.js';
import { badField, messageOf } from '../errors.js';
import { locateDatabase } from '../store/connect.js';
import { type Config, readConfig } from './schema.js';

/** With no file, there is a board for each game, and the page that shows them. */
const DEFAULT_CONFIG = {
  page: true,
  boards: Object.fromEntries(Object.keys(rulesByGame).map((game) => [game, { game }])),
};

export interface Overrides {
  readonly config?: string;
  readonly database?: string;
  readonly host?: string;
  readonly port?: string;
}

/** JSON5 takes comments and trailing commas, and gives a fault's line without quoting the secret beside it. */
function readJson(path: string): object {
  try {
    const parsed: unknown = JSON5.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
    return typeof parsed === 'object' && parsed ? parsed : {};
  } catch (error) {
    throw badField(path, messageOf(error));
  }
}

/** The configuration in a file, under the command's options, and the folder from which its paths start. */
export function loadConfig({ config: path, database, host, port }: Overrides): {
  config: Config;
  folder: string;
} {
  const config = readConfig({
    ...(path === undefined ? DEFAULT_CONFIG : readJson(path)),
    ...(database !== undefined && { database: database && locateDatabase(database, '.') }),
    ...(host !== undefined && { host }),
    ...(port !== undefined && { port: port ? Number(port) : port }),
  });
  return { config, folder: dirname(path ?? '.') };
}
