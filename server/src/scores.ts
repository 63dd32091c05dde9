import { dayIn } from '../../src/engine/daily.js';
import type { NoRewardCode, Ranked } from '../../src/leaderboard/protocol.js';
import { Batcher } from './batcher.js';
import type { Board } from './config/boards.js';
import { Refusal } from './errors.js';
import type { Log } from './log.js';
import type { Names } from './names.js';
import { hasAccount } from './players.js';
import { banned, refuseIfClosed } from './runs.js';
import { findEntries, storeEntries, type Submission } from './store/entries.js';
import type { Database, EntryRow } from './store/schema.js';
import { isRankable } from './store/tallies.js';
import type { Ticket } from './tickets.js';
import type { Verifier } from './verifier/verifier.js';

const HOUR_MS = 60 * 60 * 1000;
/** How long after a board closes it takes the runs that began before. */
const CLOSING_GRACE_MS = HOUR_MS;
/** How far the clocks of two instances may differ. */
const CLOCK_SLACK_MS = 1000;
/** And how much faster than ours a player's clock may run. */
const FASTEST_CLOCK = 1.01;
const COMMIT_BATCH = 100;

const NO_REWARD: Record<NoRewardCode, string> = {
  'out-of-codes': 'All the codes for this reward have been given out.',
  'address-limit': 'This network has had its share of this reward’s codes.',
};

export interface ScoreRequest {
  readonly board: Board;
  readonly ticket: Ticket;
  readonly replay: string;
  readonly name: string;
  /** The hash of the sender's address. */
  readonly address: string;
  readonly now: number;
}

function answerOf({ id, score, best, rank, code, label, no_reward }: EntryRow): Ranked {
  return {
    id,
    score,
    best,
    rank,
    reward: code === null ? undefined : { code, label: label ?? undefined },
    noReward: no_reward ? { code: no_reward, message: NO_REWARD[no_reward] } : undefined,
  };
}

/** Takes finished runs. It answers only once a run is committed. */
export class Scores {
  readonly #database: Database;
  readonly #verifier: Verifier;
  readonly #names: Names;
  readonly #log: Log;
  readonly #commits: Batcher<Submission, EntryRow | undefined>;

  constructor(database: Database, verifier: Verifier, names: Names, queue: number, log: Log) {
    this.#database = database;
    this.#verifier = verifier;
    this.#names = names;
    this.#log = log;
    this.#commits = new Batcher({ size: COMMIT_BATCH, atOnce: 1, waiting: queue }, (submissions) =>
      storeEntries(database, submissions),
    );
  }

  async submit(request: ScoreRequest): Promise<Ranked> {
    const entry = await this.#store(request).catch(async (error: unknown) => {
      // A run that was stored gets its answer again, even once its ticket has expired or the board has closed.
      const [stored] = await findEntries(this.#database, [request.ticket.id]);
      if (!stored) throw error;
      return stored;
    });
    if (entry.replay !== request.replay)
      throw new Refusal('ticket-used', 'The ticket has been used for another run.');
    if (entry.no_reward) this.#log(`${entry.board}: entry ${entry.id} missed a reward: ${entry.no_reward}`);
    return answerOf(entry);
  }

  async #store({ board, ticket, replay, name: typed, address, now }: ScoreRequest): Promise<EntryRow> {
    const { id, player, seed, edition, issuedAt } = ticket;
    const age = now - issuedAt;
    if (age > board.ticketHours * HOUR_MS) throw new Refusal('ticket-expired', 'The ticket has expired.');
    refuseIfClosed(board, now - CLOSING_GRACE_MS);
    const name = this.#names.read(typed);

    const expected = { ...board.settings, game: board.game, slow: board.slow, seed, edition };
    const { score, slow, minRealTimeMs } = await this.#verifier.verify({ replay, expected }, address);
    if (minRealTimeMs > age * FASTEST_CLOCK + CLOCK_SLACK_MS)
      throw new Refusal('too-fast', 'The run is longer than the time since its ticket.');
    if (!isRankable(score)) throw new Refusal('bad-replay', `A score of ${score} cannot be ranked.`);

    const entry = await this.#commits.add({
      id,
      board,
      player,
      address: hasAccount(player) ? null : address,
      name,
      score,
      slow: slow ? 1 : 0,
      at: now,
      day: dayIn(board.zone, new Date(now)),
      replay,
    });
    if (!entry) throw banned();
    return entry;
  }
}
