import { type BoardClient, Refused } from './client.js';
import type { Entry, Period } from './protocol.js';
import { TAG } from './say.js';

/** The player, with one neighbour on each side. */
const NEIGHBOURHOOD = 3;

/** The most rows whose place is held while they are loading or vacant. */
export const HELD_ROWS = 10;

export interface Query {
  readonly period: Period;
  readonly limit: number;
  /** The id of one of the player's entries. */
  readonly entry: string | undefined;
}

export interface Rows {
  readonly total: number;
  readonly top: readonly Entry[];
  /** The player and their neighbours, where they are not in `top`. */
  readonly near: readonly Entry[];
  /** Whether others stand between the two. */
  readonly gap: boolean;
  /** How many more rows the top has room for. */
  readonly vacant: number;
  /** The id of the player's row. */
  readonly own: string | undefined;
}

/** Fetches the rows of the table. The last ones stay until others have come. */
export class Ranking {
  rows: Rows | undefined;
  state: 'loading' | 'loaded' | 'failed' = 'loading';
  readonly #client: BoardClient;
  readonly #changed: () => void;
  #query: Query | undefined;

  constructor(client: BoardClient, changed: () => void) {
    this.#client = client;
    this.#changed = changed;
  }

  /** Fetches, unless the rows are of this query already. */
  follow(query: Query): void {
    if (JSON.stringify(query) !== JSON.stringify(this.#query)) void this.load(query);
  }

  async load(query: Query): Promise<void> {
    const samePeriod = query.period === this.#query?.period;
    this.#query = query;
    this.state = 'loading';
    this.#changed();
    const rows = await this.#fetch(query).catch((error: unknown) => {
      if (error instanceof Refused) console.warn(`<${TAG}> ${error.message}`);
      return undefined;
    });
    if (this.#query !== query) return;
    if (rows ?? !samePeriod) this.rows = rows;
    this.state = rows ? 'loaded' : 'failed';
    this.#changed();
  }

  async #fetch({ period, limit, entry }: Query): Promise<Rows> {
    const [{ total, entries: top }, around] = await Promise.all([
      this.#client.list(period, limit),
      entry ? this.#client.list(period, NEIGHBOURHOOD, entry) : undefined,
    ]);
    const own = around?.around;
    const inTop = (id: string): boolean => top.some((entry) => entry.id === id);
    const neighbours = own && !inTop(own) ? around.entries : [];
    const near = neighbours.filter(({ id }) => !inTop(id));
    const adjoins = near.length < neighbours.length || near[0]?.rank === top.length + 1;
    return {
      total,
      top,
      near,
      gap: near.length > 0 && !adjoins,
      vacant: Math.max(0, Math.min(limit, HELD_ROWS) - top.length),
      own,
    };
  }
}
