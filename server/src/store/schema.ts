import type { Kysely } from 'kysely';
import type { NoRewardCode } from '../../../src/leaderboard/protocol.js';

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** One verified run, and the answer that it got. */
export interface EntryRow {
  /** Counts up in the order of arrival, which breaks ties. */
  sequence: number;
  id: string;
  board: string;
  player: string;
  name: string;
  score: number;
  slow: Flag;
  hidden: Flag;
  /** Milliseconds since 1970. */
  at: number;
  /** The date of `at` in the board's zone. */
  day: string;
  best: number;
  rank: number;
  code: string | null;
  label: string | null;
  no_reward: NoRewardCode | null;
  replay: string;
}

/** A player's best entry in one ranking, which is a board's day, week or whole time. */
export interface StandingRow {
  ranking: string;
  player: string;
  /** The score's negative, so that one rising index has the best first and the earlier of two equals. */
  minus_score: number;
  sequence: number;
}

export interface Tables {
  /** One row, which every writer locks first. */
  service: { secret: string; last_sequence: number };
  boards: { name: string; game: string };
  entries: EntryRow;
  standings: StandingRow;
  tallies: { node: string; counts: string };
  /** `address` is a keyed hash. It and `player` are null until the code is given, and once they are erased. */
  codes: {
    code: string;
    board: string;
    min_score: number;
    given: Flag;
    player: string | null;
    address: string | null;
  };
  /** `who` is a player, or the keyed hash of an address. */
  attempts: { board: string; day: string; who: string; used: number };
  bans: { player: string };
}

export type Database = Kysely<Tables>;
