import { SLOW_SPEED, slowed } from '../../engine/common-settings.js';
import { seedAt } from '../../engine/daily.js';
import { ReplayError } from '../../engine/replay/error.js';
import { readReplay, type Replay } from '../../engine/replay/format.js';
import type { Rules, Setup } from '../../engine/rules.js';
import { attributeName, type Value } from '../../engine/settings.js';
import type { Attributes } from '../settings/attributes.js';
import type { Records } from '../storage/records.js';

/** Text that no other run has, for a run's id or seed. */
export function uniqueText(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) =>
    part.toString(36).padStart(7, '0'),
  ).join('');
}

/** Works out the next run from the tag and the player's choices. */
export class Planner {
  /** The run in the `replay` attribute. */
  replay: Replay | undefined;
  /** The run in the `ghost` attribute, if it was played under the tag's rules. */
  ghost: Replay | undefined;
  readonly #rules: Rules;
  readonly #attributes: Attributes;
  readonly #records: Records;
  readonly #choices: Record<string, Value> = {};
  #spareSeed = uniqueText();
  /** What `replay` and `ghost` were last read from. */
  readonly #sources = new Map<string, string>();

  constructor(rules: Rules, attributes: Attributes, records: Records) {
    this.#rules = rules;
    this.#attributes = attributes;
    this.#records = records;
  }

  choose(name: string, value: Value): void {
    this.#choices[name] = value;
  }

  /** The tag's own setup, with its `seed` as written. */
  get tag(): Setup {
    const attributes = this.#attributes;
    const edition = this.#rules.editions.length;
    return {
      seed: attributes.text('seed'),
      difficulty: attributes.difficulty,
      edition,
      settings: attributes.settings(),
    };
  }

  get next(): Setup {
    const { tag } = this;
    const settings = this.#attributes.settings(this.#choices);
    const speed = this.#records.preferences.slow ? slowed(settings.speed) : settings.speed;
    const seed = seedAt(tag.seed, new Date());
    return {
      ...tag,
      seed: seed || (this.ghost?.setup.seed ?? this.#spareSeed),
      settings: { ...settings, speed },
    };
  }

  /** Uses up the next setup. The title screen has shown its course, so only now is a new seed drawn. */
  take(): Setup {
    const { next } = this;
    this.#spareSeed = uniqueText();
    return next;
  }

  /** Reads `replay` and `ghost` where they have changed. */
  readRecordings(): void {
    this.#read('replay', '');
    this.#read('ghost', JSON.stringify(this.tag));
  }

  #read(name: 'replay' | 'ghost', context: string): void {
    const text = this.#attributes.text(name);
    if (this.#sources.get(name) === text + context) return;
    this.#sources.set(name, text + context);
    this[name] = undefined;
    try {
      const replay = text ? readReplay(text, [this.#rules]) : undefined;
      const difference = replay && name === 'ghost' && this.#difference(replay.setup);
      if (difference) throw new ReplayError('other-settings', `It was played with another ${difference}.`);
      this[name] = replay;
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.#attributes.refuse('bad-replay', name, error.message);
    }
  }

  /** The first thing that would make a ghost's race unfair. Slow mode is not one: both move tick by tick. */
  #difference(ghost: Setup): string | undefined {
    const { tag } = this;
    if (ghost.difficulty !== tag.difficulty) return 'difficulty';
    if (ghost.edition !== tag.edition) return 'edition';
    const differs = (name: string): boolean =>
      ghost.settings[name] !== tag.settings[name] &&
      (name !== 'speed' || ghost.settings.speed !== SLOW_SPEED);
    const name = Object.keys(tag.settings).find(differs);
    if (name) return attributeName(name);
    return tag.seed && ghost.seed !== this.next.seed ? 'seed' : undefined;
  }
}
