import { SetupError } from '../errors.js';
import { findEntries } from './entries.js';
import { bannedAmong, rankAgain } from './rankings.js';
import type { Database } from './schema.js';
import { write } from './transactions.js';

/** The player whose id, or the id of one of whose entries, is given. */
export async function findPlayer(database: Database, id: string): Promise<string> {
  const entry = await database
    .selectFrom('entries')
    .select('player')
    .where((row) => row('id', '=', id).or('player', '=', id))
    .limit(1)
    .executeTakeFirst();
  if (entry) return entry.player;
  if ((await bannedAmong(database, [id])).size) return id;
  throw new SetupError(`No entry or player has the id "${id}".`);
}

/** While an entry is hidden, its player's next best stands in for it. */
export function setHidden(database: Database, id: string, hidden: boolean): Promise<void> {
  return write(database, async (transaction) => {
    const [entry] = await findEntries(transaction, [id]);
    if (!entry) throw new SetupError(`No entry has the id "${id}".`);
    await transaction
      .updateTable('entries')
      .set({ hidden: hidden ? 1 : 0 })
      .where('id', '=', id)
      .execute();
    await rankAgain(transaction, entry.player);
  });
}

export function setBanned(database: Database, player: string, banned: boolean): Promise<void> {
  return write(database, async (transaction) => {
    await transaction.deleteFrom('bans').where('player', '=', player).execute();
    if (banned) await transaction.insertInto('bans').values({ player }).execute();
    await rankAgain(transaction, player);
  });
}

/** Removes all that is stored about a player but a ban. Their codes stay given, to nobody. */
export function erase(database: Database, player: string): Promise<void> {
  return write(database, async (transaction) => {
    await transaction.deleteFrom('entries').where('player', '=', player).execute();
    await transaction.deleteFrom('attempts').where('who', '=', player).execute();
    await transaction
      .updateTable('codes')
      .set({ player: null, address: null })
      .where('player', '=', player)
      .execute();
    await rankAgain(transaction, player);
  });
}
