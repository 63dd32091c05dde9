import type { Replay } from '../../engine/replay/format.js';
import { Playback } from '../../engine/replay/playback.js';
import type { Happening } from '../../engine/rules.js';
import { Run } from '../../engine/run.js';
import { Stepper } from '../../engine/time.js';
import { Attempt } from './attempt.js';
import type { Emit, PauseReason } from '../contract/events.js';
import type { Game, State } from '../contract/game.js';
import { type Planner, uniqueText } from './next-run.js';
import type { Records } from '../storage/records.js';
import { SavedRun } from '../storage/save-slot.js';

/** Seconds for each of the count-in's three beats. */
const BEAT = 0.4;
/** Milliseconds of each frame that go to catching up with a saved game. */
const CATCH_UP_SLICE = 12;

/** Whoever shows the session. */
export interface Audience {
  readonly emit: Emit;
  /** `session.run` is another run. */
  replaced(): void;
  /** The state, score, level or count-in has changed. */
  changed(): void;
  react(happening: Happening): void;
  /** The player's turn to send commands, before a tick. */
  steer(): void;
}

/**
 * The one owner of an element's state. Any listener may call back into it, so it changes its state before
 * it emits, and looks again afterwards.
 */
export class Session {
  state: State = 'loading';
  /** The run on show. Behind the title screen it is one that is never stepped. */
  run: Run;
  /** Set while the run is the player's own, and until the next one. */
  attempt: Attempt | undefined;
  /** Set while the run is a replay, and until the next one. */
  playback: Playback | undefined;
  newBest = false;
  crashed = false;
  /** Whether `start` was called while loading. */
  startsWhenLoaded = false;
  /** Fast-forward, as a multiple of `speed`. */
  pace = 1;
  readonly stepper = new Stepper();
  readonly #game: Game;
  readonly #planner: Planner;
  readonly #records: Records;
  readonly #audience: Audience;
  #countIn = 0;
  #toldScore = 0;
  #toldLevel = 0;

  constructor(game: Game, planner: Planner, records: Records, audience: Audience) {
    this.#game = game;
    this.#planner = planner;
    this.#records = records;
    this.#audience = audience;
    this.run = new Run(game.rules, planner.next);
  }

  get underWay(): boolean {
    return this.state === 'playing' || this.state === 'paused';
  }

  /** The count-in's beat: 3, 2 or 1, and 0 when there is none. */
  get count(): number {
    return this.state === 'playing' ? Math.max(0, Math.ceil(this.#countIn / BEAT)) : 0;
  }

  /** Whether the player's commands reach the rules. */
  get open(): boolean {
    return !!this.attempt && (this.#game.untimed ? this.underWay : this.state === 'playing' && !this.count);
  }

  get catchingUp(): boolean {
    return this.state === 'loading' && !!this.attempt;
  }

  get best(): number {
    return this.attempt && this.underWay
      ? this.attempt.best
      : (this.#records.best(this.#planner.next).read() ?? 0);
  }

  /** Where an unfinished run of this tag is kept, if the game keeps one. */
  get savedRun(): SavedRun | undefined {
    return this.#game.saves ? new SavedRun(this.#records, this.#game.rules, this.#planner.tag) : undefined;
  }

  loaded(): void {
    if (this.state !== 'loading' || this.catchingUp) return;
    const { run } = this;
    this.#enter('ready');
    this.#audience.emit('game-ready', {});
    if (this.startsWhenLoaded && this.run === run) this.start();
    this.startsWhenLoaded = false;
  }

  /** Puts the next run's course behind the title screen, unless a run is on show. */
  preview(): void {
    if (this.attempt || this.playback) return;
    const setup = this.#planner.replay?.setup ?? this.#planner.next;
    if (JSON.stringify(setup) !== JSON.stringify(this.run.setup))
      this.#show(new Run(this.#game.rules, setup));
  }

  showTitle(): void {
    if (this.state !== 'over') return;
    this.#show(new Run(this.#game.rules, this.#planner.next));
    this.#enter('ready');
  }

  /** Begins a run: the tag's replay if it has one, unless the player wants a turn of their `own`. */
  start(own = false): void {
    if (this.state === 'loading' && !this.catchingUp) {
      this.startsWhenLoaded = true;
      return;
    }
    const { run } = this;
    this.stop();
    // A listener to `game-over` has started the next run already.
    if (this.run !== run) return;
    this.#planner.readRecordings();
    const { replay, ghost } = this.#planner;
    if (replay && !own) {
      const playback = new Playback(replay);
      this.#show(playback.run, undefined, playback);
    } else {
      const attempt = new Attempt(this.#game.rules, this.#records, this.#planner.take(), this.savedRun);
      if (ghost?.setup.seed === attempt.run.setup.seed) attempt.race(ghost);
      this.#show(attempt.run, attempt);
    }
    this.#begin();
  }

  /** Goes on with a saved game, once frames have played it up to where it was left. */
  restore(runId: string, replay: Replay): void {
    this.attempt = new Attempt(this.#game.rules, this.#records, replay, this.savedRun, runId);
    this.#enter('loading');
  }

  pause(reason: PauseReason): void {
    if (this.state !== 'playing') return;
    this.attempt?.save();
    this.#enter('paused');
    this.#audience.emit('game-pause', { reason });
  }

  resume(): void {
    if (this.state !== 'paused') return;
    const { rules, world } = this.run;
    this.#countIn = this.#game.untimed || this.playback || rules.waiting?.(world) ? 0 : 3 * BEAT;
    this.#enter('playing');
    this.#audience.emit('game-resume', {});
  }

  stop(): void {
    this.startsWhenLoaded = false;
    if (!this.underWay) return;
    const result = this.attempt?.finish();
    this.newBest = result?.newBest ?? false;
    this.stepper.between = 1;
    this.#enter('over');
    if (result) this.#audience.emit('game-over', result);
    else this.#audience.emit('replay-end', { score: this.run.world.score });
  }

  crash(error: unknown): void {
    if (this.crashed) return;
    this.crashed = true;
    console.error(error);
    this.#enter('over');
    this.#audience.emit('game-error', { code: 'crashed', message: String(error) });
  }

  send(name: string, values: number[]): boolean {
    if (!this.open || !this.run.send(name, ...values)) return false;
    this.attempt?.save();
    this.#report();
    return true;
  }

  /** Lets `seconds` of real time pass. */
  advance(seconds: number): void {
    const { run, count } = this;
    if (this.attempt?.catchUp && this.catchingUp) {
      this.#catchUp(this.attempt, this.attempt.catchUp);
    } else if (count) {
      this.#countIn -= seconds;
      if (this.count !== count) this.#audience.changed();
    } else if (this.state === 'playing') {
      this.stepper.advance(seconds * run.setup.settings.speed * this.pace, () => this.#tick(run));
    }
  }

  #catchUp(attempt: Attempt, playback: Playback): void {
    const deadline = performance.now() + CATCH_UP_SLICE;
    while (!playback.finished && performance.now() < deadline) playback.skip();
    if (!playback.finished) return;
    this.#show(attempt.run, attempt);
    this.#begin();
  }

  /** Returns whether `run` goes on. */
  #tick(run: Run): boolean {
    const goesOn = (): boolean => this.run === run && this.state === 'playing';
    if (this.attempt) this.#audience.steer();
    if (!goesOn()) return false;
    (this.attempt ?? this.playback)?.step();
    this.#report();
    return goesOn();
  }

  /** Passes on what the rules have just done. */
  #report(): void {
    const { run, attempt } = this;
    const { world } = run;
    const audience = this.#audience;
    const current = (): boolean => this.run === run && this.underWay;
    for (const happening of world.happenings) audience.react(happening);
    world.happenings.length = 0;
    const { score, level } = world;
    const delta = score - this.#toldScore;
    if (delta) {
      this.#toldScore = score;
      attempt?.keepBest();
      audience.changed();
      if (attempt) audience.emit('score', { score, delta });
    }
    if (level !== this.#toldLevel && current()) {
      this.#toldLevel = level;
      audience.changed();
      audience.emit('game-level', { level });
    }
    if ((world.outcome ?? this.playback?.finished) && current()) this.stop();
  }

  #show(run: Run, attempt?: Attempt, playback?: Playback): void {
    this.run = run;
    this.attempt = attempt;
    this.playback = playback;
    this.crashed = this.newBest = false;
    this.pace = 1;
    this.stepper.between = this.#countIn = 0;
    this.#toldScore = run.world.score;
    this.#toldLevel = run.world.level;
    this.#audience.replaced();
  }

  #begin(): void {
    const { attempt } = this;
    const { seed, difficulty } = this.run.setup;
    const runId = attempt?.runId ?? uniqueText();
    this.#enter('playing');
    this.#audience.emit('game-start', {
      runId,
      seed,
      difficulty,
      resumed: !!attempt?.catchUp,
      watching: !attempt,
    });
  }

  #enter(state: State): void {
    this.state = state;
    this.#audience.changed();
  }
}
