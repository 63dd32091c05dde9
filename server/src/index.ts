import { type ConfigInput, readConfig } from './config/schema.js';
import { openServer, type ScoreServer, type ServerOptions } from './server.js';

export type { ConfigInput as ScoreServerConfig } from './config/schema.js';
export { SetupError } from './errors.js';
export type { Connection } from './http/guards.js';
export type { ScoreServer, ServerOptions } from './server.js';

/**
 * Opens the database, starts the workers, and gives a `fetch` handler. It does not listen.
 *
 * @throws {SetupError} With the name of the field at fault.
 */
export async function createScoreServer(
  config: ConfigInput,
  options: ServerOptions = {},
): Promise<ScoreServer> {
  return openServer(readConfig(config), options);
}
