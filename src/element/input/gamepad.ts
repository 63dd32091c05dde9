import type { ReactiveElement } from 'lit';
import { Gamepads } from '../../browser/gamepads.js';
import { type Connection, Controller } from '../contract/controller.js';
import type { Game } from '../contract/game.js';
import type { Focus } from './focus.js';
import type { HeldActions } from './held-actions.js';
import type { Router } from './router.js';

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

interface Needs {
  readonly buttons: Game['buttons'];
  readonly router: Router;
  readonly held: HeldActions;
  readonly focus: Focus;
  /** Asks for a frame. */
  readonly wake: () => void;
}

/** Polls gamepads in each frame, while the game has the focus and one is connected. */
export class GamepadInput extends Controller {
  readonly #needs: Needs;
  readonly #gamepads = new Gamepads();

  constructor(host: ReactiveElement, needs: Needs) {
    super(host);
    this.#needs = needs;
  }

  frame(seconds: number): boolean {
    const { buttons, router, held, focus } = this.#needs;
    const page = this.host.ownerDocument;
    if (!focus.held || !page.defaultView || !page.hasFocus()) return false;
    const press = (button: number, repeated: boolean): void => {
      const key = BUTTON_KEYS[button] ?? '';
      router.press({ source: `button${button}`, key, action: buttons[button], repeated, gamepad: true });
    };
    const release = (button: number): void => held.release(`button${button}`);
    const connected = this.#gamepads.poll(page.defaultView.navigator, seconds, press, release);
    held.axes = this.#gamepads.axes;
    return connected;
  }

  protected override connect({ surface, view, signal }: Connection): void {
    surface.addEventListener('focusin', this.#needs.wake, { signal });
    view.addEventListener('gamepadconnected', this.#needs.wake, { signal });
  }
}
