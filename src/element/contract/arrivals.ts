import type { ReactiveElement } from 'lit';
import { waitFor } from '../../browser/patience.js';
import { bring, type OnDemand } from '../../engine/on-demand.js';
import { type Connection, Controller } from './controller.js';
import type { State } from './game.js';

/** Fetches the code that one element turns out to need. The title screen waits for what is on its way. */
export class Arrivals extends Controller {
  /** What is on its way, and not yet overdue. */
  readonly coming = new Set<OnDemand>();
  readonly #asked = new Set<OnDemand>();
  readonly #failed = new Set<OnDemand>();
  readonly #changed: () => void;
  readonly #notLoaded: (error: unknown) => void;

  /** `changed` has the element's parts look again at what they need. */
  constructor(host: ReactiveElement, changed: () => void, notLoaded: (error: unknown) => void) {
    super(host);
    this.#changed = changed;
    this.#notLoaded = notLoaded;
  }

  /** Gives a part's code, or else sends for it. */
  readonly need = <Code>(part: OnDemand<Code>): Code | undefined => {
    if (!part.code && !this.#asked.has(part)) this.#fetch(part);
    return part.code;
  };

  /** Lets what has failed be asked for again: when the tag changes, a run starts or the network is back. */
  readonly retry = (): void => {
    if (!this.#failed.size) return;
    for (const part of this.#failed) this.#asked.delete(part);
    this.#failed.clear();
    this.#changed();
  };

  entered(state: State): void {
    if (state === 'playing') queueMicrotask(this.retry);
  }

  protected override connect({ view, signal }: Connection): void {
    view.addEventListener('online', this.retry, { signal });
  }

  #fetch(part: OnDemand): void {
    this.#asked.add(part);
    this.coming.add(part);
    const fetched = bring(part).catch((error: unknown) => {
      this.#failed.add(part);
      this.#notLoaded(error);
    });
    waitFor(fetched, () => {
      this.coming.delete(part);
      this.#changed();
    });
  }
}
