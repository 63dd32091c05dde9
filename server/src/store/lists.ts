// Reads stretches of a ranking. Each query follows an index, so its time does not depend on the board's size.
import type { Entry, Standings } from '../../../src/leaderboard/protocol.js';
import { scoredOf } from './rankings.js';
import type { Database, EntryRow, StandingRow } from './schema.js';
import { Tallies } from './tallies.js';
import { read } from './transactions.js';

type Place = Pick<StandingRow, 'minus_score' | 'sequence'>;
type Row = StandingRow & Pick<EntryRow, 'id' | 'name' | 'at' | 'slow'>;

/** Up to `limit` rows from the top, or going one way from a place. */
function rowsOf(
  database: Database,
  ranking: string,
  limit: number,
  from?: readonly ['<' | '>' | '>=', Place],
): Promise<Row[]> {
  const order = from?.[0] === '<' ? 'desc' : 'asc';
  let query = database
    .selectFrom('standings')
    .innerJoin('entries', 'entries.sequence', 'standings.sequence')
    .selectAll('standings')
    .select(['id', 'name', 'at', 'slow'])
    .where('ranking', '=', ranking);
  if (from) {
    const [way, { minus_score, sequence }] = from;
    query = query.where(({ eb, refTuple, tuple }) =>
      eb(refTuple('minus_score', 'standings.sequence'), way, tuple(minus_score, sequence)),
    );
  }
  return query.orderBy('minus_score', order).orderBy('standings.sequence', order).limit(limit).execute();
}

function entryOf(row: Row, tallies: Tallies): Entry {
  const { id, name, at, slow } = row;
  const scored = scoredOf(row);
  return {
    id,
    rank: tallies.rankOf(scored),
    name,
    score: scored.score,
    at: new Date(at).toISOString(),
    slow: !!slow,
  };
}

async function listOf(database: Database, ranking: string, rows: readonly Row[]): Promise<Standings> {
  const tallies = await Tallies.load(database, rows.map(scoredOf));
  return { total: tallies.playersIn(ranking), entries: rows.map((row) => entryOf(row, tallies)) };
}

/** The top of a ranking, or the stretch with `player` in its middle if they are in it. */
export function listStandings(
  database: Database,
  ranking: string,
  limit: number,
  player?: string,
): Promise<Standings> {
  return read(database, async (snapshot) => {
    const own =
      player &&
      (await snapshot
        .selectFrom('standings')
        .selectAll()
        .where('player', '=', player)
        .where('ranking', '=', ranking)
        .executeTakeFirst());
    if (!own) return listOf(snapshot, ranking, await rowsOf(snapshot, ranking, limit));
    const below = await rowsOf(snapshot, ranking, limit, ['>=', own]);
    const room = Math.max(Math.floor((limit - 1) / 2), limit - below.length);
    const above = await rowsOf(snapshot, ranking, room, ['<', own]);
    const rows = [...above.reverse(), ...below].slice(0, limit);
    return { ...(await listOf(snapshot, ranking, rows)), around: below[0]?.id };
  });
}

/** Hands `take` a whole ranking as it is at one moment, a page at a time. */
export function walkStandings(
  database: Database,
  ranking: string,
  take: (entries: (Entry & Pick<Row, 'player'>)[]) => Promise<void>,
): Promise<void> {
  const pageSize = 1000;
  return read(database, async (snapshot) => {
    let last: Row | undefined;
    do {
      const rows = await rowsOf(snapshot, ranking, pageSize, last && ['>', last]);
      const tallies = await Tallies.load(snapshot, rows.map(scoredOf));
      await take(rows.map((row) => ({ ...entryOf(row, tallies), player: row.player })));
      last = rows[pageSize - 1];
    } while (last);
  });
}
