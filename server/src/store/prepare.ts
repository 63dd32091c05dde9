import type { Board } from '../config/boards.js';
import { badField } from '../errors.js';
import { restock } from './codes.js';
import type { Database } from './schema.js';
import { write } from './transactions.js';

/** Enters the configured boards and their codes, and gives the secret that all instances sign with. */
export function prepare(database: Database, boards: readonly Board[]): Promise<string> {
  return write(database, async (transaction) => {
    for (const board of boards) {
      const { name, game } = board;
      const other = await transaction
        .selectFrom('boards')
        .select('game')
        .where('name', '=', name)
        .where('game', '!=', game)
        .where(({ exists, selectFrom }) =>
          exists(selectFrom('entries').select('id').where('board', '=', name)),
        )
        .executeTakeFirst();
      if (other)
        throw badField(
          `boards.${name}.game`,
          `This board holds scores of ${other.game}. Give the new board another name.`,
        );
      await transaction
        .insertInto('boards')
        .values({ name, game })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ game }))
        .execute();
      await restock(transaction, board);
    }
    const { secret } = await transaction.selectFrom('service').select('secret').executeTakeFirstOrThrow();
    return secret;
  });
}
