import { type Claim, claimCode } from './codes.js';
import { bannedAmong, rank } from './rankings.js';
import type { Database, EntryRow } from './schema.js';
import { write } from './transactions.js';

/** A verified run that is waiting to be stored. */
export type Submission = Claim & Pick<EntryRow, 'id' | 'name' | 'slow' | 'at' | 'day' | 'replay'>;

export function findEntries(database: Database, ids: readonly string[]): Promise<EntryRow[]> {
  return database.selectFrom('entries').selectAll().where('id', 'in', ids).execute();
}

/** An entry that the public may see. */
export async function findShownEntry(
  database: Database,
  board: string,
  id: string,
): Promise<EntryRow | undefined> {
  const [entry] = await findEntries(database, [id]);
  if (entry?.board !== board || entry.hidden) return undefined;
  return (await bannedAmong(database, [entry.player])).size ? undefined : entry;
}

/** Gives a player's earlier entries on a board the name of their latest. */
async function rename(transaction: Database, latest: readonly EntryRow[]): Promise<void> {
  const known = await transaction
    .selectFrom('entries')
    .select(['board', 'player', 'name'])
    .distinct()
    .where(
      'player',
      'in',
      latest.map(({ player }) => player),
    )
    .execute();
  for (const { board, player, name } of known) {
    const wanted = latest.findLast((entry) => entry.player === player && entry.board === board)?.name ?? name;
    if (wanted === name) continue;
    await transaction
      .updateTable('entries')
      .set({ name: wanted })
      .where('player', '=', player)
      .where('board', '=', board)
      .execute();
  }
}

/**
 * Stores runs with their ranks and reward codes, all or nothing. For each it gives the entry with its id, which
 * is an older one if its ticket has been used, or undefined if its player is banned.
 */
export function storeEntries(
  database: Database,
  submissions: readonly Submission[],
): Promise<(EntryRow | undefined)[]> {
  const store = async (transaction: Database, firstSequence: number): Promise<(EntryRow | undefined)[]> => {
    const older = await findEntries(
      transaction,
      submissions.map(({ id }) => id),
    );
    const banned = await bannedAmong(
      transaction,
      submissions.map(({ player }) => player),
    );
    const fresh = new Map<string, Omit<EntryRow, 'best' | 'rank'>>();
    for (const submission of submissions) {
      const { id, board, player, name, score, slow, at, day, replay } = submission;
      if (banned.has(player) || fresh.has(id) || older.some((entry) => entry.id === id)) continue;
      const award = await claimCode(transaction, submission);
      const sequence = firstSequence + fresh.size;
      fresh.set(id, {
        sequence,
        id,
        board: board.name,
        player,
        name,
        score,
        slow,
        hidden: 0,
        at,
        day,
        replay,
        ...award,
      });
    }

    const runs = [...fresh.values()];
    const standingOf = await rank(transaction, runs);
    const added = runs.map((run) => ({ ...run, ...standingOf(run) }));
    if (added.length) {
      await transaction.insertInto('entries').values(added).execute();
      await rename(transaction, added);
    }
    const entries = new Map([...older, ...added].map((entry) => [entry.id, entry]));
    return submissions.map(({ id }) => entries.get(id));
  };
  return write(database, store, submissions.length);
}
