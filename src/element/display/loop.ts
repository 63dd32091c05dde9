import type { ReactiveElement } from 'lit';
import type { Surroundings } from '../../browser/surroundings.js';
import { TICK } from '../../engine/time.js';
import { type Connection, Controller } from '../contract/controller.js';

/** A frame longer than this many seconds is a stall, whose time is dropped. */
const STALL = 0.1;

/** Work that is done in each animation frame. */
export interface FrameTask {
  /** `seconds` have passed since the last frame, and `time` is this one's. Returns whether it needs another. */
  frame(seconds: number, time: number): boolean;
}

/** Asks for animation frames while a task needs them and the game can be seen, and holds none otherwise. */
export class Loop extends Controller {
  /** They run in this order. */
  readonly tasks: FrameTask[] = [];
  readonly #surroundings: Pick<Surroundings, 'visible'>;
  #view: Window | undefined;
  #request = 0;
  #lastTime = 0;
  #began = 0;

  constructor(host: ReactiveElement, surroundings: Pick<Surroundings, 'visible'>) {
    super(host);
    this.#surroundings = surroundings;
  }

  /** Asks for one frame, which decides whether another follows. */
  readonly wake = (): void => {
    if (this.#surroundings.visible) this.#request ||= this.#view?.requestAnimationFrame(this.#frame) ?? 0;
    else this.#lastTime = 0;
  };

  /** The milliseconds that this frame has taken so far. */
  readonly spent = (): number => performance.now() - this.#began;

  protected override connect({ view, signal }: Connection): void {
    this.#view = view;
    signal.addEventListener('abort', () => {
      view.cancelAnimationFrame(this.#request);
      this.#request = this.#lastTime = 0;
      this.#view = undefined;
    });
  }

  readonly #frame = (time: number): void => {
    const elapsed = (time - this.#lastTime) / 1000;
    const seconds = this.#lastTime && elapsed >= 0 && elapsed < STALL ? elapsed : TICK;
    let goesOn = false;
    this.#began = performance.now();
    for (const task of this.tasks) goesOn = task.frame(seconds, time) || goesOn;
    this.#request = 0;
    this.#lastTime = goesOn ? time : 0;
    if (goesOn) this.wake();
  };
}
