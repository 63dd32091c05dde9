import type { Item } from '../../browser/storage.js';
import { type Replay, writeReplay } from '../../engine/replay/format.js';
import { InputWriter } from '../../engine/replay/input-log.js';
import { isFull, MOST_WAITING_TICKS } from '../../engine/replay/limits.js';
import { Playback } from '../../engine/replay/playback.js';
import { overridesOf, type Rules, type Setup } from '../../engine/rules.js';
import { Run } from '../../engine/run.js';
import { toMilliseconds, toTicks } from '../../engine/time.js';
import type { GameOver } from '../contract/events.js';
import type { Records } from '../storage/records.js';
import type { Save, SaveSlot } from '../storage/save-slot.js';
import { uniqueText } from './unique-text.js';

const TICKS_BETWEEN_SAVES = toTicks(5);

/** The player's own run, with what is kept of it: its input, the best score and the saved game. */
export class Attempt {
  readonly runId: string;
  readonly run: Run;
  /** The tag's own setup as the run began. */
  readonly tag: Setup;
  /** For a saved game, what brings `run` up to where it was left. */
  readonly catchUp: Playback | undefined;
  /** The best score before this run. */
  readonly toBeat: number;
  readonly #log = new InputWriter();
  readonly #best: Item<number>;
  readonly #slot: SaveSlot | undefined;
  #ghost: Playback | undefined;

  constructor(rules: Rules, records: Records, tag: Setup, from: Setup | Save, slot: SaveSlot | undefined) {
    if ('replay' in from) {
      this.catchUp = new Playback(from.replay, this.#log);
      this.run = this.catchUp.run;
    } else {
      this.run = new Run(rules, from, this.#log);
    }
    this.tag = tag;
    this.#best = records.best(this.run.setup);
    this.#slot = slot;
    this.runId = 'replay' in from ? from.runId : uniqueText();
    this.toBeat = 'replay' in from ? from.toBeat : (this.#best.read() ?? 0);
  }

  get best(): number {
    return Math.max(this.#best.read() ?? 0, this.run.world.score);
  }

  get ghost(): Playback | undefined {
    return this.#ghost;
  }

  /** Whether another tab has ended this run or taken it further. */
  get wentOnElsewhere(): boolean {
    return !!this.#slot?.wentOnElsewhere(this.runId, () => this.#replay());
  }

  race(replay: Replay): void {
    const ghost = (this.#ghost = new Playback(replay));
    while (!ghost.finished && ghost.run.rules.waiting?.(ghost.run.world)) ghost.skip();
  }

  step(): void {
    const { run } = this;
    if (!run.rules.waiting?.(run.world)) this.#ghost?.skip();
    else if (run.world.tick >= MOST_WAITING_TICKS) return;
    run.step();
    if (isFull(run, this.#log)) run.world.outcome ??= 'quit';
    if (run.world.tick % TICKS_BETWEEN_SAVES === 0) this.save();
  }

  /** Called as the score changes, so that a best score is kept even if the page just closes. */
  keepBest(): void {
    if (this.run.world.score > (this.#best.read() ?? 0)) this.#best.write(this.run.world.score);
  }

  /** A run with no move in it is not worth replacing a saved one. */
  save(): void {
    if (this.#log.count && !this.run.world.outcome && !this.wentOnElsewhere)
      this.#slot?.write(this.runId, this.#replay(), this.toBeat, this.run.world.level);
  }

  finish(): GameOver {
    const { runId, run, best } = this;
    const { rules, setup, world } = run;
    this.keepBest();
    this.#slot?.end(runId);
    return {
      runId,
      score: world.score,
      best,
      newBest: world.score > this.toBeat && world.score === best,
      outcome: world.outcome ?? 'quit',
      level: world.level,
      durationMs: toMilliseconds(world.tick),
      seed: setup.seed,
      difficulty: setup.difficulty,
      overrides: overridesOf(rules, setup),
      stats: rules.stats(world),
      replay: this.#replay(),
    };
  }

  #replay(): string {
    return writeReplay(this.run, this.#log);
  }
}
