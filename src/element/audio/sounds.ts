import type { ReactiveController, ReactiveElement } from 'lit';
import type { Sound } from '../../browser/sound.js';
import { Speaker } from '../../browser/speaker.js';
import type { State } from '../contract/game.js';
import type { Session } from '../session/session.js';
import type { Status } from '../session/status.js';
import { jingles } from './jingles.js';

/** One element's sound: it follows the volume and the state, and plays the jingles that all games share. */
export class Sounds implements ReactiveController {
  readonly speaker = new Speaker();
  readonly #host: ReactiveElement;
  readonly #status: Status;
  readonly #volume: () => number;
  #lastBeat = 0;

  /** `volume` is 0 while the game is muted. */
  constructor(host: ReactiveElement, session: Pick<Session, 'status' | 'listen'>, volume: () => number) {
    this.#host = host;
    this.#status = session.status;
    this.#volume = volume;
    host.addController(this);
    session.listen(this);
  }

  play(sound: Sound, pitch?: number): void {
    if (this.#host.isConnected) this.speaker.play(sound, pitch);
  }

  entered(state: State): void {
    const { run, newBest } = this.#status;
    const won = run.world.outcome === 'won';
    if (state === 'over' && (won || newBest)) this.play(won ? jingles.won : jingles.newBest);
  }

  /** The count-in and the last seconds of a time limit each have a beat. */
  changed(): void {
    const { count, running, nearlyOut, secondsLeft } = this.#status;
    const beat = count || (running && nearlyOut ? secondsLeft : 0);
    this.speaker.awake = running;
    if (beat && beat !== this.#lastBeat) this.play(jingles.beat);
    this.#lastBeat = beat;
  }

  frame(): boolean {
    if (this.#status.rate) this.speaker.keepTime();
    return false;
  }

  hostUpdate(): void {
    this.speaker.volume = this.#volume();
  }

  hostDisconnected(): void {
    this.speaker.silence();
  }
}
