import type { CSSResult } from 'lit';
import { isDaily } from '../../engine/daily.js';
import type { Additions, Place } from '../contract/additions.js';
import { type Connection, Controller } from '../contract/controller.js';
import type { Extra, ExtraNeeds } from './extra.js';

interface Kind {
  wanted(needs: ExtraNeeds): unknown;
  load(): Promise<new (needs: ExtraNeeds) => Extra>;
}

/** In the order of their markup. */
const KINDS: readonly Kind[] = [
  {
    wanted: ({ attributes }) => isDaily(attributes.text('seed')),
    load: async () => (await import('./daily/daily.js')).Daily,
  },
  {
    wanted: ({ attributes, host }) =>
      attributes.get('challenge') || (attributes.get('share') && host.ownerDocument.URL.includes('arcade=')),
    load: async () => (await import('./challenge/challenge.js')).Challenge,
  },
  {
    wanted: ({ next }) => next.rival ?? next.refusals.size,
    load: async () => (await import('./challenge/rivalry.js')).Rivalry,
  },
  {
    wanted: ({ attributes }) => attributes.get('share'),
    load: async () => (await import('./share/share-button.js')).ShareButton,
  },
  {
    wanted: ({ attributes }) => attributes.get('attract'),
    load: async () => (await import('./attract.js')).Attract,
  },
];

/** Fetches each extra once the tag uses it, and speaks for those that have come. */
export class Extras extends Controller implements Additions {
  readonly #needs: ExtraNeeds;
  readonly #asked = new Set<Kind>();
  /** By the place of their kind, with holes. */
  readonly #loaded: Extra[] = [];
  #coming = 0;

  constructor(needs: ExtraNeeds) {
    super(needs.host);
    this.#needs = needs;
  }

  get styles(): CSSResult[] {
    return this.#loaded.flatMap(({ styles }) => styles ?? []);
  }

  get best(): Additions['best'] {
    return this.#loaded.flatMap(({ best }) => best ?? [])[0];
  }

  /** The extra that has the field to itself. */
  get showing(): Extra | undefined {
    return this.#loaded.filter(({ showing }) => showing)[0];
  }

  markup(place: Place): unknown {
    return this.#loaded.map((extra) => extra[place]?.());
  }

  /** Acts on the tag as it is now, and returns whether all that it uses has come. */
  follow(): boolean {
    this.#loaded.forEach((extra) => extra.follow?.());
    for (const kind of KINDS) if (!this.#asked.has(kind) && kind.wanted(this.#needs)) void this.#load(kind);
    return !this.#coming;
  }

  protected override connect({ view, signal }: Connection): void {
    view.addEventListener('hashchange', () => this.host.requestUpdate(), { signal });
    signal.addEventListener('abort', () => this.#loaded.forEach((extra) => extra.follow?.()));
  }

  async #load(kind: Kind): Promise<void> {
    const needs = this.#needs;
    this.#asked.add(kind);
    this.#coming++;
    try {
      const extra = new (await kind.load())(needs);
      this.#loaded[KINDS.indexOf(kind)] = extra;
      needs.session.listen(extra);
    } catch (error) {
      needs.notLoaded(error);
    }
    this.#coming--;
    needs.context.refresh();
  }
}
