import type { Database } from './schema.js';
import { write } from './transactions.js';

/** How many attempts a player, or all the guests at one address, may use in a day. */
export interface Allowance {
  readonly who: string;
  readonly most: number;
}

/** The fewest attempts that any of the allowances has left. */
export async function countAttemptsLeft(
  database: Database,
  board: string,
  day: string,
  allowances: readonly Allowance[],
): Promise<number> {
  const rows = await database
    .selectFrom('attempts')
    .select(['who', 'used'])
    .where('board', '=', board)
    .where('day', '=', day)
    .where(
      'who',
      'in',
      allowances.map(({ who }) => who),
    )
    .execute();
  return Math.min(
    ...allowances.map(({ who, most }) => most - (rows.find((row) => row.who === who)?.used ?? 0)),
  );
}

/** Uses one attempt from each allowance. Gives the fewest that any has left, or undefined if one was used up. */
export function useAttempt(
  database: Database,
  board: string,
  day: string,
  allowances: readonly Allowance[],
): Promise<number | undefined> {
  return write(database, async (transaction) => {
    await transaction.deleteFrom('attempts').where('board', '=', board).where('day', '<', day).execute();
    const left = await countAttemptsLeft(transaction, board, day, allowances);
    if (left < 1) return undefined;
    await transaction
      .insertInto('attempts')
      .values(allowances.map(({ who }) => ({ board, day, who, used: 1 })))
      .onConflict((conflict) =>
        conflict
          .columns(['board', 'day', 'who'])
          .doUpdateSet((row) => ({ used: row('attempts.used', '+', 1) })),
      )
      .execute();
    return left - 1;
  });
}
