import type { Playback } from '../../engine/replay/playback.js';
import type { Run } from '../../engine/run.js';
import { Stepper, TICKS_PER_SECOND } from '../../engine/time.js';
import type { GameOver } from '../contract/events.js';
import type { State } from '../contract/game.js';
import type { Save } from '../contract/saves.js';
import type { Attempt } from './attempt.js';

/** Seconds for each of the count-in's three beats. */
export const BEAT = 0.4;
/** The last seconds of a `time-limit`, in which the clock warns. */
const LAST_SECONDS = 5;

/** Something to tell the player on the title screen: the page's own `text`, or else the string of `key`. */
export interface Notice {
  readonly key: string;
  readonly text?: string;
}

/** Where a session stands. Only the session writes it, and all else reads it as a `Status`. */
export class WritableStatus {
  state: State = 'loading';
  /** The run on show. Behind the title screen it is one that is never stepped. */
  run: Run;
  /** Set while the run is the player's own, and until the next one. */
  attempt: Attempt | undefined;
  /** Set while the run is a replay, and until the next one. */
  playback: Playback | undefined;
  /** The unfinished run that could be continued. */
  save: Save | undefined;
  /** How the player's last run ended. */
  result: GameOver | undefined;
  /** What it would cost to play that run's replay. */
  resultWork = 0;
  newBest = false;
  crashed = false;
  /** The page's own heading for the result. */
  heading = '';
  notice: Notice | undefined;
  /** Whether the page is holding a start back. */
  gated = false;
  /** Whether the run stands still until the player gives it the focus. */
  awaitsPlayer = false;
  /** Seconds left of the count-in. */
  countIn = 0;
  /** Fast-forward, as a multiple of `speed`. */
  pace = 1;
  readonly stepper = new Stepper();
  readonly #untimed: boolean;

  constructor(run: Run, untimed: boolean) {
    this.run = run;
    this.#untimed = untimed;
  }

  get underWay(): boolean {
    return this.state === 'playing' || this.state === 'paused';
  }

  /** Whether frames move the run or its count-in on. */
  get running(): boolean {
    return this.state === 'playing' && !this.awaitsPlayer;
  }

  /** Whether the player's own run is running. */
  get live(): boolean {
    return this.running && !!this.attempt;
  }

  /** The count-in's beat: 3, 2 or 1, and 0 when there is none. */
  get count(): number {
    return this.running ? Math.max(0, Math.ceil(this.countIn / BEAT)) : 0;
  }

  /** Seconds of game time for each real second, now. */
  get rate(): number {
    return this.running && !this.count ? this.run.setup.settings.speed * this.pace : 0;
  }

  /** Whether the player's commands reach the rules. */
  get takesCommands(): boolean {
    return !!this.attempt && (this.#untimed ? this.underWay : this.rate > 0);
  }

  /** Whether a saved game is being played up to where it was left. */
  get catchingUp(): boolean {
    return this.state === 'loading' && !!this.attempt;
  }

  /** What the clock of a `time-limit` shows, and Infinity without one. */
  get secondsLeft(): number {
    return Math.ceil(this.run.ticksLeft / TICKS_PER_SECOND);
  }

  get nearlyOut(): boolean {
    return this.underWay && this.secondsLeft <= LAST_SECONDS;
  }
}

export type Status = Readonly<WritableStatus>;
