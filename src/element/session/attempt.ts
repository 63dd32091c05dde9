import type { Stored } from '../../browser/storage.js';
import { type Replay, writeReplay } from '../../engine/replay/format.js';
import { InputWriter } from '../../engine/replay/input-log.js';
import { isFull, MOST_WAITING_TICKS } from '../../engine/replay/limits.js';
import { Playback } from '../../engine/replay/playback.js';
import { overridesOf, type Rules, type Setup } from '../../engine/rules.js';
import { Run } from '../../engine/run.js';
import { toMilliseconds, toTicks } from '../../engine/time.js';
import type { GameOver } from '../contract/events.js';
import { uniqueText } from './next-run.js';
import type { Records } from '../storage/records.js';
import type { SavedRun } from '../storage/save-slot.js';

const TICKS_BETWEEN_SAVES = toTicks(5);

/** The player's own run, with what is kept of it: its input, the best score and the saved game. */
export class Attempt {
  readonly runId: string;
  readonly run: Run;
  /** For a saved game, what brings `run` up to where it was left. */
  readonly catchUp: Playback | undefined;
  /** The best score before this run. */
  readonly toBeat: number;
  readonly #log = new InputWriter();
  readonly #best: Stored<number>;
  readonly #saved: SavedRun | undefined;
  #ghost: Playback | undefined;

  constructor(rules: Rules, records: Records, from: Setup | Replay, saved?: SavedRun, runId = uniqueText()) {
    this.runId = runId;
    if ('input' in from) {
      this.catchUp = new Playback(from, this.#log);
      this.run = this.catchUp.run;
    } else {
      this.run = new Run(rules, from, this.#log);
    }
    this.#best = records.best(this.run.setup);
    this.#saved = saved;
    this.toBeat = this.#best.read() ?? 0;
  }

  get best(): number {
    return Math.max(this.#best.read() ?? 0, this.run.world.score);
  }

  get ghost(): Playback | undefined {
    return this.#ghost;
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
    if (this.#log.count && !this.run.world.outcome)
      this.#saved?.write(this.runId, writeReplay(this.run, this.#log));
  }

  finish(): GameOver {
    const { runId, run, best } = this;
    const { rules, setup, world } = run;
    this.keepBest();
    this.#saved?.discard(runId);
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
      replay: writeReplay(run, this.#log),
    };
  }
}
