import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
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

function readJson(path: string): object {
  try {
    const parsed: unknown = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    return typeof parsed === 'object' && parsed ? parsed : {};
  } catch (error) {
    // The parser quotes the text around a fault, which may be the secret.
    throw badField(path, messageOf(error).replace(/, (\.\.\.)?".*/s, ' in the JSON.'));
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
