import type { Item, Kind, Store } from './storage.js';

/** The stored item that all games and leaderboards share. */
export const PREFERENCES = 'preferences';

const CHOSEN: Kind<unknown[]> = { fits: Array.isArray };

/** The names of the player's options that are on. */
export function chosenOptions(store: Store): Item<unknown[]> {
  return store.item([PREFERENCES], CHOSEN);
}
