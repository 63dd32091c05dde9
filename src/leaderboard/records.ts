import type { Item, Kind, Store } from '../browser/storage.js';
import type { Values } from '../engine/settings.js';
import { shaped } from './client.js';
import type { RunNames } from './events.js';
import type { Reward } from './protocol.js';

/** A ranked run that has begun. */
export interface OpenRun {
  readonly runId: string;
  readonly ticket: string;
  /** "" if the tag’s own `seed` stood for it. */
  readonly seed: string;
}

/** A finished run that the server has not answered. */
export interface UnsentRun extends RunNames {
  readonly ticket: string;
  readonly replay: string;
  readonly score: number;
}

/** A reward, with the score that earned it. */
export interface WonReward extends Reward {
  readonly score: number;
}

/** A list to which a write adds, so that a late consent to storage replaces nothing from an earlier visit. */
function listOf<Data>(fits: (data: unknown) => data is Data, key: keyof Data): Kind<Data[]> {
  return {
    fits: (data): data is Data[] => Array.isArray(data) && data.every(fits),
    merge: (unsaved, stored) => [
      ...new Map([...stored, ...unsaved].map((item) => [item[key], item])).values(),
    ],
  };
}

const TEXT: Kind<string> = { fits: (data) => typeof data === 'string' };
/** A token that is stored stays, so that a second tab or a late consent makes no second player. */
const TOKEN: Kind<string> = { ...TEXT, merge: (_unsaved, stored) => stored };
const SETTINGS: Kind<Values> = { fits: shaped<Values>({ difficulty: 'string' }) };
const OPEN: Kind<OpenRun> = { fits: shaped<OpenRun>({ runId: 'string', ticket: 'string', seed: 'string' }) };
const UNSENT = listOf(shaped<UnsentRun>({ ticket: 'string', replay: 'string', score: 'number' }), 'ticket');
const REWARDS = listOf(shaped<WonReward>({ code: 'string' }), 'code');

/** What the browser keeps about one board and one account, which is "" for a guest. */
export class Records {
  readonly #store: Store;
  readonly #board: string;
  readonly #account: string;

  constructor(store: Store, board: string, account: string) {
    this.#store = store;
    this.#board = board;
    this.#account = account;
  }

  /** A guest's token. */
  get token(): Item<string> {
    return this.#ofServer('player', TOKEN);
  }

  get name(): Item<string> {
    return this.#ofServer('name', TEXT);
  }

  /** The board's settings, as its last ticket gave them. */
  get settings(): Item<Values> {
    return this.#ofBoard('settings', SETTINGS);
  }

  /** A ticket that has cost an attempt, and on which no run has begun. */
  get unused(): Item<string> {
    return this.#ofBoard('unused', TEXT);
  }

  get open(): Item<OpenRun> {
    return this.#ofBoard('open', OPEN);
  }

  get unsent(): Item<UnsentRun[]> {
    return this.#ofBoard('unsent', UNSENT);
  }

  /** The id of the player's last entry, by which the server finds their place. */
  get entry(): Item<string> {
    return this.#ofBoard('entry', TEXT);
  }

  get rewards(): Item<WonReward[]> {
    return this.#ofBoard('rewards', REWARDS);
  }

  #ofBoard<Data>(what: string, kind: Kind<Data>): Item<Data> {
    return this.#store.item(['leaderboard', this.#board, this.#account, what], kind);
  }

  /** All the boards of a server know a player as the same one. */
  #ofServer<Data>(what: string, kind: Kind<Data>): Item<Data> {
    const server = this.#board.replace(/\/boards\/[^/]+$/, '');
    return this.#store.item(['leaderboard', server, this.#account, what], kind);
  }
}
