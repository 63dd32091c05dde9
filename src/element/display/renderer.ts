import { LiveResize } from '../../browser/live-resize.js';
import { Surroundings } from '../../browser/surroundings.js';
import { TICK } from '../../engine/time.js';
import type { Cabinet } from '../parts.js';
import type { State } from '../contract/game.js';

/** Seconds that a title screen moves for, and that effects play on for after a run. */
const TITLE_MOTION = 5;
const OUTRO = 1.5;
/** Seconds for which a result screen ignores input, so that a late press does not skip it. */
const RESULT_GUARD = 0.8;
/** A frame longer than this many seconds is a stall, whose time is dropped. */
const STALL = 0.1;
/** Past this many pixels a canvas costs much and looks no sharper. */
const MOST_PIXELS = 4_200_000;

/** Asks for frames while anything moves, and holds none otherwise. */
export class Animator {
  readonly #cabinet: Cabinet;
  readonly #surroundings = new Surroundings();
  readonly #liveResize = new LiveResize();
  #view: Window | undefined;
  #request = 0;
  #lastTime = 0;
  /** Seconds of motion left to a title or result screen. */
  #motionLeft = TITLE_MOTION;
  #hovered = false;
  #stale = true;
  #bakedFor = '';
  /** Whether CSS is stretching the canvas, until its size comes to rest. */
  #stretched = false;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
    // An opaque canvas is black until it is drawn on.
    cabinet.canvas.hidden = true;
  }

  /** Whether the picture is in motion. */
  get moving(): boolean {
    const { session, painter } = this.#cabinet;
    if (session.crashed) return false;
    // Out of view its time never runs out, and the logo's animation would weigh on every frame of the page.
    if (session.state === 'ready')
      return (
        !!this.#surroundings.visible && !painter.reducedMotion && (this.#hovered || this.#motionLeft > 0)
      );
    return session.state === 'playing' || (session.state === 'over' && this.#motionLeft > 0);
  }

  /** Whether a run has only just ended. */
  get guarding(): boolean {
    return this.#cabinet.state === 'over' && this.moving && this.#motionLeft > OUTRO - RESULT_GUARD;
  }

  connect(frame: HTMLElement, view: Window & typeof globalThis, signal: AbortSignal): void {
    const cabinet = this.#cabinet;
    const hover = (event: PointerEvent): void => {
      this.#hovered = event.type === 'pointerenter';
      if (cabinet.state === 'ready') cabinet.refresh();
    };
    const rebake = (): void => {
      this.#bakedFor = '';
      this.redraw();
    };
    this.#view = view;
    this.#surroundings.watch(frame, view, signal, () => {
      cabinet.painter.reducedMotion = this.#surroundings.reducedMotion;
      if (this.#surroundings.visible === false) cabinet.session.pause('hidden');
      cabinet.refresh();
    });
    frame.addEventListener('pointerenter', hover, { signal });
    frame.addEventListener('pointerleave', hover, { signal });
    cabinet.canvas.addEventListener('contextrestored', rebake, { signal });
    signal.addEventListener('abort', () => {
      view.cancelAnimationFrame(this.#request);
      this.#request = this.#lastTime = 0;
      this.#hovered = false;
      this.#view = undefined;
      this.#bakedFor = '';
      cabinet.canvas.hidden = true;
      cabinet.painter.resize(cabinet.game.field, 0, 0);
    });
  }

  entered(state: State): void {
    if (state === 'playing') this.#surroundings.lookAgain();
    this.#motionLeft = state === 'over' ? OUTRO : TITLE_MOTION;
  }

  redraw(): void {
    this.#stale = true;
    this.wake();
  }

  /** Asks for one frame, which decides whether another follows. */
  wake(): void {
    if (this.#surroundings.visible) this.#request ||= this.#view?.requestAnimationFrame(this.#frame) ?? 0;
    else this.#lastTime = 0;
  }

  readonly #frame = (time: number): void => {
    const cabinet = this.#cabinet;
    const elapsed = (time - this.#lastTime) / 1000;
    const seconds = this.#lastTime && elapsed >= 0 && elapsed < STALL ? elapsed : TICK;
    const polling = cabinet.guard(() => {
      const connected = cabinet.controls.pollGamepads(seconds);
      cabinet.session.advance(seconds);
      this.#draw(seconds, time);
      return connected;
    });
    const goesOn = polling || this.moving || this.#stretched || cabinet.session.catchingUp;
    this.#request = 0;
    this.#lastTime = goesOn ? time : 0;
    if (goesOn) this.wake();
  };

  #draw(seconds: number, time: number): void {
    const { session, painter, presenter, speaker, host } = this.#cabinet;
    const { moving } = this;
    const due = moving || this.#stale || this.#stretched;
    this.#stretched = false;
    if (!due || session.crashed || !this.#surroundings.visible) return;
    const playing = session.state === 'playing';
    const rate = playing
      ? session.count
        ? 0
        : session.run.setup.settings.speed * session.pace
      : Number(moving);
    this.#stale = false;
    if (this.#fitCanvas(time)) {
      painter.begin(seconds * rate, rate && seconds);
      presenter.draw(session.stepper.between, seconds * rate);
    }
    if (playing && rate) speaker.keepTime();
    if (moving && !playing) {
      this.#motionLeft -= seconds;
      if (!this.moving) host.requestUpdate();
    }
  }

  /** Gives the canvas a pixel for each device pixel, and returns whether it has any. */
  #fitCanvas(time: number): boolean {
    const { game, painter, canvas, preferences, host } = this.#cabinet;
    const { width, height } = this.#surroundings;
    if (!width || !height) return false;
    // Art is baked anew for high contrast too, as it may depend on it.
    const wanted = `${width} ${height} ${preferences.contrast}`;
    if (wanted === this.#bakedFor) return true;
    const field = (height > width ? game.uprightField : undefined) ?? game.field;
    // Baking at each step of a drag would hold the page up.
    const dragged = this.#liveResize.follow(`${width} ${height}`, time);
    this.#stretched = dragged && field === painter.field && !!this.#bakedFor;
    if (this.#stretched) return true;
    const shrink = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
    this.#bakedFor = wanted;
    canvas.hidden = false;
    painter.resize(field, Math.round(width * shrink), Math.round(height * shrink));
    host.requestUpdate();
    return true;
  }
}
