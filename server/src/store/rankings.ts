// Keeps each player's best entry in each ranking, and the tallies in step with them.
import { type Period, PERIODS } from '../../../src/leaderboard/protocol.js';
import { weekOf } from '../calendar.js';
import type { Database, EntryRow, StandingRow } from './schema.js';
import { type Scored, Tallies } from './tallies.js';
import { inChunks } from './transactions.js';

export type Run = Pick<EntryRow, 'board' | 'day' | 'player' | 'score' | 'sequence'>;

/** The name of a board's ranking for the period that holds `day`. */
export function rankingOf(board: string, period: Period, day: string): string {
  if (period === 'all') return `${board}/all`;
  return `${board}/${period}/${period === 'week' ? weekOf(day) : day}`;
}

export function scoredOf({ ranking, minus_score }: Pick<StandingRow, 'ranking' | 'minus_score'>): Scored {
  return { ranking, score: 0 - minus_score };
}

function standingsOf({ board, day, player, score, sequence }: Run): StandingRow[] {
  return PERIODS.map((period) => ({
    ranking: rankingOf(board, period, day),
    player,
    minus_score: 0 - score,
    sequence,
  }));
}

const keyOf = (ranking: string, player: string): string => `${ranking} ${player}`;

/** Enters `runs`, earliest first. Gives a function that tells each one's player's best score and rank of all time. */
export async function rank(
  transaction: Database,
  runs: readonly Run[],
): Promise<(run: Run) => Pick<EntryRow, 'best' | 'rank'>> {
  const candidates = runs.flatMap(standingsOf);
  const held = new Map<string, StandingRow>();
  for (const some of inChunks(candidates)) {
    const rows = await transaction
      .selectFrom('standings')
      .selectAll()
      .where('player', 'in', [...new Set(some.map(({ player }) => player))])
      .where('ranking', 'in', [...new Set(some.map(({ ranking }) => ranking))])
      .execute();
    for (const row of rows) held.set(keyOf(row.ranking, row.player), row);
  }

  const tallies = await Tallies.load(transaction, [...held.values(), ...candidates].map(scoredOf));
  const improved = new Map<string, StandingRow>();
  for (const candidate of candidates) {
    const key = keyOf(candidate.ranking, candidate.player);
    const former = held.get(key);
    if (former && former.minus_score <= candidate.minus_score) continue;
    if (former) tallies.add(scoredOf(former), -1);
    tallies.add(scoredOf(candidate), 1);
    held.set(key, candidate);
    improved.set(key, candidate);
  }

  await tallies.save(transaction);
  for (const rows of inChunks([...improved.values()])) {
    await transaction
      .insertInto('standings')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['player', 'ranking']).doUpdateSet(({ ref }) => ({
          minus_score: ref('excluded.minus_score'),
          sequence: ref('excluded.sequence'),
        })),
      )
      .execute();
  }

  return ({ board, day, player, score }) => {
    const ranking = rankingOf(board, 'all', day);
    const standing = held.get(keyOf(ranking, player));
    const best = standing ? scoredOf(standing) : { ranking, score };
    return { best: best.score, rank: tallies.rankOf(best) };
  };
}

export async function bannedAmong(database: Database, players: readonly string[]): Promise<Set<string>> {
  const rows = await database.selectFrom('bans').select('player').where('player', 'in', players).execute();
  return new Set(rows.map(({ player }) => player));
}

/** Works out a player's standings afresh, after their entries or their ban have changed. */
export async function rankAgain(transaction: Database, player: string): Promise<void> {
  const removed = await transaction
    .deleteFrom('standings')
    .where('player', '=', player)
    .returningAll()
    .execute();
  const scores = removed.map(scoredOf);
  const tallies = await Tallies.load(transaction, scores);
  for (const scored of scores) tallies.add(scored, -1);
  await tallies.save(transaction);

  if ((await bannedAmong(transaction, [player])).size) return;
  const runs = await transaction
    .selectFrom('entries')
    .select(['board', 'day', 'player', 'score', 'sequence'])
    .where('player', '=', player)
    .where('hidden', '=', 0)
    .orderBy('sequence')
    .execute();
  await rank(transaction, runs);
}
