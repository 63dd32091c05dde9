import { ARROWS } from '../../browser/arrows.js';
import { Gamepads } from '../../browser/gamepads.js';
import type { Cabinet } from '../parts.js';
import type { Held } from '../contract/game.js';
import { Pointers } from './pointers.js';

/** The key that each gamepad button stands for in menus. */
const BUTTON_KEYS: Readonly<Record<number, string>> = {
  0: 'Enter',
  1: 'Back',
  8: 'KeyM',
  9: 'Start',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};

const CONFIRM = /^(Space|Enter|NumpadEnter)$/;

/** Routes keys and gamepad buttons to the element's own shortcuts, its menus or the game. */
export class Controls implements Held {
  readonly #cabinet: Cabinet;
  readonly #gamepads = new Gamepads();
  readonly #pointers: Pointers;
  /** The action of each key, button or finger that is down. */
  readonly #down = new Map<string, string>();
  readonly #pressedSinceTick = new Set<string>();
  /** Keys whose press was ours, so that their repeats and release are too. */
  readonly #claimed = new Set<string>();

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
    this.#pointers = new Pointers(cabinet);
  }

  connect(frame: HTMLElement, view: Window, signal: AbortSignal): void {
    const { host, focus, session, animator } = this.#cabinet;
    const options = { signal };
    const wake = (): void => animator.wake();
    frame.addEventListener('keydown', (event) => this.#keyDown(event), options);
    frame.addEventListener('keyup', (event) => this.#keyUp(event), options);
    frame.addEventListener('focusin', wake, options);
    view.addEventListener('gamepadconnected', wake, options);
    // The host hears of a move to slotted content, but not of one within its shadow root.
    host.addEventListener(
      'focusout',
      () => {
        if (focus.rendering) return;
        this.#releaseAll();
        session.pause('blur');
      },
      options,
    );
    signal.addEventListener('abort', () => this.#releaseAll());
    this.#pointers.connect(frame, signal);
  }

  has(action: string): boolean {
    if (this.#pressedSinceTick.has(action)) return true;
    for (const held of this.#down.values()) if (held === action) return true;
    return false;
  }

  axis(index: number): number {
    return this.#cabinet.focus.active ? (this.#gamepads.axes[index] ?? 0) : 0;
  }

  steer(): void {
    this.#cabinet.presenter.steer?.(this);
    if (this.#pressedSinceTick.size) this.#pressedSinceTick.clear();
  }

  /** `source` names the key, button or finger, for `release`. */
  hold(source: string, action: string, repeated = false): void {
    const cabinet = this.#cabinet;
    this.#down.set(source, action);
    if (!cabinet.session.open) return;
    this.#pressedSinceTick.add(action);
    cabinet.guard(() => cabinet.presenter.press?.(action, repeated));
    cabinet.animator.redraw();
  }

  release(source: string): void {
    this.#down.delete(source);
  }

  cancelPointers(): void {
    this.#pointers.cancel();
  }

  /** Returns whether polling must go on. */
  pollGamepads(seconds: number): boolean {
    const { focus, game, host } = this.#cabinet;
    const page = host.ownerDocument;
    if (!focus.active || !page.defaultView || !page.hasFocus()) return false;
    return this.#gamepads.poll(
      page.defaultView.navigator,
      seconds,
      (button, repeated) =>
        this.#press(`button${button}`, BUTTON_KEYS[button] ?? '', game.buttons[button], repeated, true),
      (button) => this.release(`button${button}`),
    );
  }

  #keyDown(event: KeyboardEvent): void {
    const { focus, game } = this.#cabinet;
    const { code, repeat } = event;
    // macOS sends no release for a key that is let go while Meta is down.
    if (event.metaKey) this.#releaseAll();
    if (event.ctrlKey || event.altKey || event.metaKey || event.target !== focus.active) return;
    if (!repeat) this.#claimed.delete(code);
    if (this.#press(code, code, game.keys[code], repeat, false)) this.#claimed.add(code);
    if (this.#claimed.has(code)) claim(event);
  }

  #keyUp(event: KeyboardEvent): void {
    this.release(event.code);
    if (this.#claimed.delete(event.code)) claim(event);
  }

  /** Returns whether the press was used. */
  #press(
    source: string,
    key: string,
    action: string | undefined,
    repeated: boolean,
    gamepad: boolean,
  ): boolean {
    const { session, focus, animator } = this.#cabinet;
    const direction = ARROWS[key];
    const confirms = CONFIRM.test(key) || (key === 'Start' && !session.underWay);
    if (animator.guarding && (confirms || action)) return true;
    if (!repeated && this.#shortcut(key)) return true;

    const { button } = focus;
    const inGame = session.state === 'playing' || (session.open && !this.#cabinet.panel);
    if (confirms && (button || !inGame)) {
      if (!repeated) (button ?? focus.first)?.click();
      return true;
    }
    if (direction && (button?.closest('.menu') ?? (gamepad && !inGame)))
      return focus.move(direction) || inGame;
    if (!inGame || !action) return inGame && confirms;
    if (session.attempt) this.hold(source, action, repeated);
    return true;
  }

  #shortcut(key: string): boolean {
    const cabinet = this.#cabinet;
    const { session, focus } = cabinet;
    const playing = session.state === 'playing';
    const backs = key === 'Escape' || key === 'Back';
    if (key === 'KeyM') cabinet.toggleMute();
    else if (backs && cabinet.panel) cabinet.open(undefined);
    else if (backs && session.open && cabinet.guard(() => cabinet.presenter.back?.())) cabinet.refresh();
    // Where the field stays usable in a pause, B goes between it and the pause screen's buttons.
    else if (key === 'Back' && session.open && !playing) focus.take(focus.button ? focus.frame : focus.first);
    else if (playing && /^(KeyP|Start|Escape)$/.test(key)) session.pause('player');
    else if (session.underWay && /^(KeyP|Start)$/.test(key)) session.resume();
    else if (playing && cabinet.watching && /^(KeyF|ArrowRight)$/.test(key)) cabinet.fastForward();
    else return false;
    return true;
  }

  #releaseAll(): void {
    this.#down.clear();
    this.#pressedSinceTick.clear();
    this.#claimed.clear();
    this.#pointers.cancel();
  }
}

/** Keeps a key from scrolling the page and from reaching its shortcuts. */
function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
