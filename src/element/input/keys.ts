import type { ReactiveElement } from 'lit';
import { type Connection, Controller } from '../contract/controller.js';
import type { Game } from '../contract/game.js';
import type { Focus } from './focus.js';
import type { HeldActions } from './held-actions.js';
import type { Router } from './router.js';

interface Needs {
  readonly keys: Game['keys'];
  readonly router: Router;
  readonly held: HeldActions;
  readonly focus: Focus;
  /** Whether the game is out of view. */
  readonly hidden: () => boolean;
}

/** Keeps a key from scrolling the page and from reaching its shortcuts. */
function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Listens to the keyboard while the game has the focus. */
export class Keys extends Controller {
  readonly #needs: Needs;
  /** Keys whose press was ours, so that their repeats and release are too. */
  readonly #claimed = new Set<string>();

  constructor(host: ReactiveElement, needs: Needs) {
    super(host);
    this.#needs = needs;
  }

  protected override connect({ surface, signal }: Connection): void {
    surface.addEventListener('keydown', (event) => this.#down(event), { signal });
    surface.addEventListener('keyup', (event) => this.#up(event), { signal });
    this.host.addEventListener('focusout', () => this.#needs.focus.rendering || this.#claimed.clear(), {
      signal,
    });
  }

  #down(event: KeyboardEvent): void {
    const { keys, router, held, focus, hidden } = this.#needs;
    const { code, repeat } = event;
    // With Num Lock off, the number pad is arrows, Home, End and so on.
    const key = /^Numpad\d/.test(code) && event.key.length > 1 ? event.key : code;
    // macOS sends no release for a key that is let go while Meta is down.
    if (event.metaKey) held.releaseAll();
    if (event.ctrlKey || event.altKey || event.metaKey || event.target !== focus.active) return;
    if (!repeat) this.#claimed.delete(code);
    // Out of view the keys are the page's, and a focused button would still take Space.
    if (hidden()) {
      if (code === 'Space') focus.take();
    } else if (router.press({ source: code, key, action: keys[key], repeated: repeat, gamepad: false }))
      this.#claimed.add(code);
    if (this.#claimed.has(code)) claim(event);
  }

  #up(event: KeyboardEvent): void {
    this.#needs.held.release(event.code);
    if (this.#claimed.delete(event.code)) claim(event);
  }
}
