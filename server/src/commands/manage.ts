// The owner's commands. They work on the database, so the server may be running or not.
import { closeSync, existsSync, openSync } from 'node:fs';
import { sql } from 'kysely';
import { badField, messageOf, SetupError } from '../errors.js';
import { countCodes } from '../store/codes.js';
import { connect, isPostgres } from '../store/connect.js';
import { listStandings } from '../store/lists.js';
import { SCHEMA_VERSION } from '../store/migrations.js';
import { erase, findPlayer, setBanned, setHidden } from '../store/moderation.js';
import { rankingOf } from '../store/rankings.js';
import type { Database } from '../store/schema.js';
import { exportBoard, type ExportPeriod } from './export.js';

interface Call extends ExportPeriod {
  readonly database: Database;
  /** The database's path or URL. */
  readonly location: string;
  readonly argument: string;
}

export interface Command {
  /** What its one argument is, if it takes one. */
  readonly takes?: string;
  readonly help: string;
  run(call: Call): Promise<void>;
}

function onEntry(help: string, done: string, hidden: boolean): Command {
  return {
    takes: 'ENTRY',
    help,
    async run({ database, argument }) {
      await setHidden(database, argument, hidden);
      console.log(`${done} ${argument}`);
    },
  };
}

function onPlayer(
  help: string,
  done: string,
  act: (database: Database, player: string) => Promise<void>,
): Command {
  return {
    takes: 'PLAYER',
    help,
    async run({ database, argument }) {
      const player = await findPlayer(database, argument);
      await act(database, player);
      console.log(`${done} ${player}`);
    },
  };
}

async function printStatus({ database }: Call): Promise<void> {
  const codes = await countCodes(database);
  console.log(`Schema version ${SCHEMA_VERSION}`);
  for (const { name, game } of await database.selectFrom('boards').selectAll().orderBy('name').execute()) {
    const { total: players } = await listStandings(database, rankingOf(name, 'all', ''), 1);
    console.log(`${name}: ${game}, players: ${players}`);
    for (const { minScore, given, total } of codes.filter(({ board }) => board === name))
      console.log(`  reward at ${minScore}: ${given} given, ${total - given} left`);
  }
}

async function backUp({ database, location, argument: path }: Call): Promise<void> {
  if (isPostgres(location)) throw new SetupError('Back up PostgreSQL with pg_dump.');
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    throw new SetupError(messageOf(error));
  }
  await sql`vacuum into ${path}`.execute(database);
  console.log(`Saved ${path}`);
}

export const COMMANDS = new Map<string, Command>([
  ['status', { help: 'Counts each board’s players and codes', run: printStatus }],
  [
    'export',
    {
      takes: 'BOARD',
      help: 'Prints the ranking as CSV. --day DATE or --week DATE picks a period',
      run: (call) => exportBoard(call.database, call.argument, call),
    },
  ],
  ['hide', onEntry('Takes an entry off its board', 'Hid', true)],
  ['unhide', onEntry('Puts it back', 'Restored', false)],
  [
    'ban',
    onPlayer('Takes a player off every board, and refuses their runs', 'Banned', (database, player) =>
      setBanned(database, player, true),
    ),
  ],
  ['unban', onPlayer('Lets them back', 'Unbanned', (database, player) => setBanned(database, player, false))],
  ['erase', onPlayer('Deletes a player’s names, scores and replays', 'Erased', erase)],
  ['backup', { takes: 'FILE', help: 'Copies a SQLite database to a new file', run: backUp }],
]);

export async function runCommand(command: Command, call: Omit<Call, 'database'>): Promise<void> {
  const { location } = call;
  if (!isPostgres(location) && !existsSync(location))
    throw badField('database', `There is no file ${location}.`);
  const database = await connect(location, console.error);
  try {
    await command.run({ ...call, database });
  } finally {
    await database.destroy();
  }
}
