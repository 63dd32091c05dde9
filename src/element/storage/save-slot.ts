import type { Stored } from '../../browser/storage.js';
import { readReplay, type Replay } from '../../engine/replay/format.js';
import { overridesOf, type Rules, type Setup } from '../../engine/rules.js';
import type { Records } from './records.js';

type Save = readonly [runId: string, replay: string];

/** The place where an unfinished run is kept, as the replay of its play so far. */
export class SavedRun {
  readonly #rules: Rules;
  readonly #stored: Stored<Save>;

  /** Each `tag` setup has its own place, so that a run saved under easier rules is never offered. */
  constructor(records: Records, rules: Rules, tag: Setup) {
    const fits = (data: unknown): data is Save =>
      Array.isArray(data) &&
      typeof data[0] === 'string' &&
      typeof data[1] === 'string' &&
      !!readReplay(data[1], [rules]);
    this.#rules = rules;
    this.#stored = records.open(['run', rules.game, tag.difficulty, overridesOf(rules, tag), tag.seed], fits);
  }

  read(): { readonly runId: string; readonly replay: Replay } | undefined {
    const save = this.#stored.read();
    return save && { runId: save[0], replay: readReplay(save[1], [this.#rules]) };
  }

  write(runId: string, replay: string): void {
    this.#stored.write([runId, replay]);
  }

  discard(runId: string): void {
    if (this.#stored.read()?.[0] === runId) this.#stored.write(undefined);
  }
}
