import { closeSync, existsSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Dialect, Kysely, PostgresDialect, SqliteAdapter, SqliteDialect } from 'kysely';
import { badField, messageOf } from '../errors.js';
import type { Log } from '../log.js';
import { migrate } from './migrations.js';
import type { Database, Tables } from './schema.js';

/** How long to wait for a connection or for another writer. */
const PATIENCE_MS = 10_000;

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A URL as it is, and a file's path made absolute. */
export function locateDatabase(location: string, folder: string): string {
  return isPostgres(location) ? location : resolve(folder, location);
}

/** SQLite can roll back a change of schema, so a migration that is killed halfway leaves nothing behind. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

async function sqlite(path: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  // The file holds reward codes and the secret, so a new one is for its owner alone. An existing one must not
  // be opened here: closing it would drop the locks of this process's other connections.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  const database = new Sqlite(path);
  // `full` puts a commit on the disk before its answer is sent.
  database.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma journal_mode = wal; pragma synchronous = full`);
  return Object.assign(new SqliteDialect({ database }), { createAdapter: () => new AtomicSqliteAdapter() });
}

async function postgres(connectionString: string, log: Log): Promise<Dialect> {
  const { Pool, TypeOverrides, types } = await import('pg');
  const numbers = new TypeOverrides();
  numbers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString,
    types: numbers,
    connectionTimeoutMillis: PATIENCE_MS,
    // An instance that freezes in a transaction must not keep the others from writing.
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  // A lost connection is an `error` event, which would end the process if nothing listened.
  pool.on('error', () => undefined);
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log(`Lost a database connection: ${message}`)),
  );
  return new PostgresDialect({ pool });
}

/** Opens a SQLite file or a PostgreSQL URL, and brings its schema up to date. */
export async function connect(location: string, log: Log): Promise<Database> {
  let database: Database | undefined;
  try {
    const dialect = await (isPostgres(location) ? postgres(location, log) : sqlite(location));
    database = new Kysely<Tables>({ dialect });
    await migrate(database);
    return database;
  } catch (error) {
    await database?.destroy();
    throw badField('database', messageOf(error));
  }
}
