import type { ReactiveElement } from 'lit';
import { PREFERENCES } from '../../browser/preferences.js';
import type { Store } from '../../browser/storage.js';
import { type Connection, Controller } from '../contract/controller.js';

/** Calls `changed` when another element or tab has written this game's records, or the options. */
export class StorageWatcher extends Controller {
  readonly #store: Store;
  readonly #game: string;
  readonly #changed: () => void;

  constructor(host: ReactiveElement, store: Store, game: string, changed: () => void) {
    super(host);
    this.#store = store;
    this.#game = game;
    this.#changed = changed;
  }

  protected override connect({ signal }: Connection): void {
    this.#store.watch([this.#game, PREFERENCES], this.#changed, signal);
  }
}

/** Tells a tag from the others of its site, from one visit to the next. */
export function ownerName(host: Element): string {
  const page = host.ownerDocument;
  const place = host.id || [...page.querySelectorAll(host.localName)].indexOf(host);
  return `${page.defaultView?.location.pathname ?? ''}#${place}`;
}
