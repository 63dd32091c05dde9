import type { Database } from './schema.js';

/**
 * Runs `work` as the only writer among all instances and commands, so that what it reads stays true until it
 * commits. It is given the first of `sequences` new numbers for entries.
 */
export function write<Result>(
  database: Database,
  work: (transaction: Database, firstSequence: number) => Promise<Result>,
  sequences = 0,
): Promise<Result> {
  return database.transaction().execute(async (transaction) => {
    const { last_sequence: last } = await transaction
      .updateTable('service')
      .set((row) => ({ last_sequence: row('last_sequence', '+', sequences) }))
      .returning('last_sequence')
      .executeTakeFirstOrThrow();
    return work(transaction, last - sequences + 1);
  });
}

/** Runs `work` on the database as it is at one moment. */
export function read<Result>(
  database: Database,
  work: (transaction: Database) => Promise<Result>,
): Promise<Result> {
  return database.transaction().setIsolationLevel('repeatable read').execute(work);
}

/** Splits rows into lists that fit in one statement. */
export function* inChunks<Row>(rows: readonly Row[]): Generator<Row[]> {
  const size = 1000;
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
