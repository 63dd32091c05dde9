import { Stored } from '../../browser/storage.js';
import { overridesOf, type Rules, type Setup } from '../../engine/rules.js';
import { fold } from '../../engine/typed-text.js';
import type { Attributes } from '../settings/attributes.js';
import type { Preferences } from '../contract/game.js';

/** Outlives an element, so that a best score lasts for the visit where storage is forbidden. */
const visitMemory = new Map<string, unknown>();

const isScore = (data: unknown): data is number => typeof data === 'number';
const isList = (data: unknown): data is unknown[] => Array.isArray(data);

/** What one element saves, under the name in its `storage` attribute. */
export class Records {
  readonly #rules: Rules;
  readonly #attributes: Attributes;
  readonly #ownMemory = new Map<string, unknown>();

  constructor(rules: Rules, attributes: Attributes) {
    this.#rules = rules;
    this.#attributes = attributes;
  }

  open<Data>(path: readonly unknown[], fits: (data: unknown) => data is Data): Stored<Data> {
    const name = this.#attributes.text('storage');
    const lasting = fold(name) !== 'none';
    const key = `arcade-elements:${JSON.stringify([name, ...path])}`;
    return new Stored(key, fits, lasting ? visitMemory : this.#ownMemory, lasting);
  }

  best(setup: Setup): Stored<number> {
    return this.open(['best', this.#rules.game, setup.difficulty, overridesOf(this.#rules, setup)], isScore);
  }

  /** All games share them, as they are about the player. */
  get preferences(): Preferences {
    const chosen = this.#chosen().read() ?? [];
    return {
      slow: chosen.includes('slow'),
      contrast: chosen.includes('contrast'),
      cues: chosen.includes('cues'),
    };
  }

  toggle(preference: keyof Preferences): void {
    const chosen = new Set(this.#chosen().read());
    if (!chosen.delete(preference)) chosen.add(preference);
    this.#chosen().write([...chosen]);
  }

  #chosen(): Stored<unknown[]> {
    return this.open(['preferences'], isList);
  }
}
