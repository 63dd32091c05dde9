import type { Shape } from '../element/ui/box.js';

/** What the loader knows of a tag before it has arrived. */
export interface Listing {
  /** Without one, the tag takes no room until then. */
  readonly shape?: Shape;
  /** Fetches its code, which defines it. */
  readonly fetch: () => Promise<unknown>;
}
