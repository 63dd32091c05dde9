import type { SelectQueryBuilder } from 'kysely';
import type { Board, BoardReward } from '../config/boards.js';
import type { Database, EntryRow, Tables } from './schema.js';
import { inChunks } from './transactions.js';

export type Award = Pick<EntryRow, 'code' | 'label' | 'no_reward'>;

export interface Claim {
  readonly board: Board;
  readonly player: string;
  /** The hash of a guest's address. A player with an account has none, and so no limit. */
  readonly address: string | null;
  readonly score: number;
}

/** Makes a board's stock what its files hold, less every code that has been given on any board. */
export async function restock(transaction: Database, { name: board, rewards }: Board): Promise<void> {
  await transaction.deleteFrom('codes').where('board', '=', board).where('given', '=', 0).execute();
  for (const { minScore: min_score, codes } of rewards) {
    for (const some of inChunks(codes)) {
      await transaction
        .insertInto('codes')
        .values(some.map((code) => ({ code, board, min_score, given: 0 })))
        .onConflict((conflict) =>
          conflict
            .column('code')
            // A given code follows a changed `minScore`, so that its holder gets no second one.
            .doUpdateSet({ board, min_score })
            .where((row) => row('codes.given', '=', 0).or('codes.board', '=', board)),
        )
        .execute();
    }
  }
}

function codesOf(
  database: Database,
  board: string,
  minScore: number,
): SelectQueryBuilder<Tables, 'codes', { code: string }> {
  return database
    .selectFrom('codes')
    .select('code')
    .where('board', '=', board)
    .where('min_score', '=', minScore);
}

async function claimOne(transaction: Database, claim: Claim, reward: BoardReward): Promise<Award> {
  const { board, player, address } = claim;
  const { minScore, label = null, codesPerAddress } = reward;
  const codes = codesOf(transaction, board.name, minScore);

  const held = await codes.where('player', '=', player).executeTakeFirst();
  if (held) return { code: held.code, label, no_reward: null };
  const next = await codes.where('given', '=', 0).limit(1).executeTakeFirst();
  if (!next) return { code: null, label: null, no_reward: 'out-of-codes' };
  if (address && (await codes.where('address', '=', address).execute()).length >= codesPerAddress)
    return { code: null, label: null, no_reward: 'address-limit' };
  await transaction
    .updateTable('codes')
    .set({ given: 1, player, address })
    .where('code', '=', next.code)
    .execute();
  return { code: next.code, label, no_reward: null };
}

/**
 * The code of the highest reward that the score reaches: the one that the player holds, or else a new one.
 * Where there is none to give, it tries the next reward down, and keeps the reason.
 */
export async function claimCode(transaction: Database, claim: Claim): Promise<Award> {
  let reason: Award['no_reward'] = null;
  for (const reward of claim.board.rewards) {
    if (claim.score < reward.minScore) continue;
    const award = await claimOne(transaction, claim, reward);
    reason ??= award.no_reward;
    if (award.code) return { ...award, no_reward: reason };
  }
  return { code: null, label: null, no_reward: reason };
}

export async function hasCodesLeft(database: Database, board: string, minScore: number): Promise<boolean> {
  return !!(await codesOf(database, board, minScore).where('given', '=', 0).limit(1).executeTakeFirst());
}

export function countCodes(
  database: Database,
): Promise<{ board: string; minScore: number; given: number; total: number }[]> {
  return database
    .selectFrom('codes')
    .select(({ fn }) => [
      'board',
      'min_score as minScore',
      fn.sum<number>('given').as('given'),
      fn.countAll<number>().as('total'),
    ])
    .groupBy(['board', 'min_score'])
    .orderBy('min_score')
    .execute();
}
