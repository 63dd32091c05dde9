import { randomBytes } from 'node:crypto';
import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator, sql } from 'kysely';
import { SetupError } from '../errors.js';
import type { Database } from './schema.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();

async function createTables(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  const statements = [
    schema
      .createTable('service')
      .addColumn('secret', 'text', key)
      .addColumn('last_sequence', 'bigint', required),
    schema.createTable('boards').addColumn('name', 'text', key).addColumn('game', 'text', required),
    schema
      .createTable('entries')
      .addColumn('sequence', 'integer', key)
      .addColumn('id', 'text', (column) => column.notNull().unique())
      .addColumn('board', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('slow', 'integer', required)
      .addColumn('hidden', 'integer', required)
      .addColumn('at', 'bigint', required)
      .addColumn('day', 'text', required)
      .addColumn('best', 'bigint', required)
      .addColumn('rank', 'integer', required)
      .addColumn('code', 'text')
      .addColumn('label', 'text')
      .addColumn('no_reward', 'text')
      .addColumn('replay', 'text', required),
    schema.createIndex('entries_by_player').on('entries').column('player'),
    schema
      .createTable('standings')
      .addColumn('ranking', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('minus_score', 'bigint', required)
      .addColumn('sequence', 'integer', required)
      .addPrimaryKeyConstraint('standings_key', ['player', 'ranking']),
    schema.createIndex('standings_in_order').on('standings').columns(['ranking', 'minus_score', 'sequence']),
    schema.createTable('tallies').addColumn('node', 'text', key).addColumn('counts', 'text', required),
    schema
      .createTable('codes')
      .addColumn('code', 'text', key)
      .addColumn('board', 'text', required)
      .addColumn('min_score', 'bigint', required)
      .addColumn('given', 'integer', required)
      .addColumn('player', 'text')
      .addColumn('address', 'text'),
    schema.createIndex('codes_in_stock').on('codes').columns(['board', 'min_score', 'given']),
    schema.createIndex('codes_by_player').on('codes').columns(['player', 'board', 'min_score']),
    schema.createIndex('codes_by_address').on('codes').columns(['address', 'board', 'min_score']),
    schema
      .createTable('attempts')
      .addColumn('board', 'text', required)
      .addColumn('day', 'text', required)
      .addColumn('who', 'text', required)
      .addColumn('used', 'integer', required)
      .addPrimaryKeyConstraint('attempts_key', ['board', 'day', 'who']),
    schema.createTable('bans').addColumn('player', 'text', key),
  ];
  for (const statement of statements) await statement.execute();
  await sql`insert into service values (${randomBytes(32).toString('hex')}, 0)`.execute(database);
}

/** The schema's versions, in order. A released one never changes: a change to the schema is a new last entry. */
const MIGRATIONS: Record<string, Migration> = {
  '0001-tables': { up: createTables },
};

export const SCHEMA_VERSION = Object.keys(MIGRATIONS).length;

/** Brings a database up to date, in one transaction. */
export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!(error instanceof Error)) return;
  if (!/previously executed migration .* is missing/.test(error.message)) throw error;
  throw new SetupError(
    `A later release has upgraded it. This one knows the schema up to version ${SCHEMA_VERSION}.`,
  );
}
