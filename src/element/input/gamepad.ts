import type { ReactiveElement } from 'lit';
import { connectedPads } from '../../browser/connected-pads.js';
import { onDemand } from '../../engine/on-demand.js';
import type { Arrivals } from '../contract/arrivals.js';
import { type Connection, Controller } from '../contract/controller.js';
import type { Focus } from './focus.js';
import { type PadNeeds, padPresses, type Poll } from './pad-presses.js';

const PRESSES = onDemand(padPresses);

interface Needs extends PadNeeds {
  readonly need: Arrivals['need'];
  readonly focus: Focus;
  /** Asks for a frame. */
  readonly wake: () => void;
}

/** Polls gamepads in each frame, while the game has the focus and one is connected. */
export class GamepadInput extends Controller {
  readonly #needs: Needs;
  #poll: Poll | undefined;

  constructor(host: ReactiveElement, needs: Needs) {
    super(host);
    this.#needs = needs;
  }

  frame(seconds: number): boolean {
    const { focus, need } = this.#needs;
    const page = this.host.ownerDocument;
    if (!focus.held || !page.defaultView || !page.hasFocus()) return false;
    const pads = connectedPads(page.defaultView.navigator);
    if (pads.length) this.#poll ??= need(PRESSES)?.(this.#needs);
    return !!this.#poll?.(pads, seconds);
  }

  protected override connect({ surface, view, signal }: Connection): void {
    surface.addEventListener('focusin', this.#needs.wake, { signal });
    const connected = (): void => {
      this.#needs.need(PRESSES);
      this.#needs.wake();
    };
    view.addEventListener('gamepadconnected', connected, { signal });
  }
}
