import { dayIn, seedAt } from '../../src/engine/daily.js';
import type { IssuedRun } from '../../src/leaderboard/protocol.js';
import type { Board } from './config/boards.js';
import { Refusal } from './errors.js';
import { hasAccount, type Players } from './players.js';
import { newId, type Signer } from './signer.js';
import { useAttempt } from './store/attempts.js';
import { bannedAmong } from './store/rankings.js';
import type { Database } from './store/schema.js';
import { writeTicket } from './tickets.js';

export interface RunRequest {
  readonly board: Board;
  readonly token: string | undefined;
  /** The hash of the sender's address. */
  readonly address: string;
  readonly now: number;
}

export function refuseIfClosed({ until, zone }: Board, moment: number): void {
  if (until && dayIn(zone, new Date(moment)) > until)
    throw new Refusal('closed', `The board’s last day was ${until} (${zone}).`);
}

export function banned(): Refusal {
  return new Refusal('banned', 'This player may not take part.');
}

/** Hands out tickets. */
export class Runs {
  readonly #database: Database;
  readonly #signer: Signer;
  readonly #players: Players;

  constructor(database: Database, signer: Signer, players: Players) {
    this.#database = database;
    this.#signer = signer;
    this.#players = players;
  }

  async issue({ board, token, address, now }: RunRequest): Promise<IssuedRun> {
    const { name, from, zone, edition, settings } = board;
    const day = dayIn(zone, new Date(now));
    if (from && day < from) throw new Refusal('not-open', `The board opens on ${from} (${zone}).`);
    refuseIfClosed(board, now);

    const player = await this.#players.identify(token, now);
    if (!board.guests && !hasAccount(player.id))
      throw new Refusal('sign-in', 'This board is for signed-in players.');
    if (token && (await bannedAmong(this.#database, [player.id])).size) throw banned();
    const attemptsLeft = await this.#useAttempt(board, day, player.id, address);

    const id = newId(now);
    const seed = seedAt(board.seed, new Date(now), zone) || id;
    const ticket = writeTicket(this.#signer, {
      id,
      board: name,
      player: player.id,
      seed,
      edition,
      issuedAt: now,
    });
    return { ticket, player: player.token, seed, settings, attemptsLeft };
  }

  async #useAttempt(board: Board, day: string, player: string, address: string): Promise<number | undefined> {
    const { name, attemptsPerDay: most, guestsPerAddress } = board;
    if (!most) return undefined;
    const allowances = [{ who: player, most }];
    // Anyone can become a new guest, so their address has an allowance too.
    if (!hasAccount(player)) allowances.push({ who: address, most: most * guestsPerAddress });
    const left = await useAttempt(this.#database, name, day, allowances);
    if (left === undefined) throw new Refusal('no-attempts', 'No attempts are left today.');
    return left;
  }
}
