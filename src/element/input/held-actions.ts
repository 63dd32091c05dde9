import type { Held } from '../contract/game.js';
import type { SafePresenter } from '../session/guard.js';
import type { Session } from '../session/session.js';

/** The actions that keys, buttons and fingers are holding. The game is told of each press, and steers by them. */
export class HeldActions implements Held {
  /** A gamepad's axes, while the game has one. */
  axes: readonly number[] = [];
  readonly #session: Pick<Session, 'status'>;
  readonly #presenter: SafePresenter;
  readonly #redraw: () => void;
  /** The action of each key, button or finger that is down. */
  readonly #down = new Map<string, string>();
  readonly #pressedSinceTick = new Set<string>();

  constructor(session: Pick<Session, 'status' | 'listen'>, presenter: SafePresenter, redraw: () => void) {
    this.#session = session;
    this.#presenter = presenter;
    this.#redraw = redraw;
    session.listen(this);
  }

  has(action: string): boolean {
    if (this.#pressedSinceTick.has(action)) return true;
    for (const held of this.#down.values()) if (held === action) return true;
    return false;
  }

  axis(index: number): number {
    return this.axes[index] ?? 0;
  }

  beforeTick(): void {
    this.#presenter.steer(this);
    if (this.#pressedSinceTick.size) this.#pressedSinceTick.clear();
  }

  /** `source` names the key, button or finger, for `release`. */
  hold(source: string, action: string, repeated = false): void {
    this.#down.set(source, action);
    if (!this.#session.status.takesCommands) return;
    this.#pressedSinceTick.add(action);
    this.#presenter.press(action, repeated);
    this.#redraw();
  }

  release(source: string): void {
    this.#down.delete(source);
  }

  releaseAll(): void {
    this.#down.clear();
    this.#pressedSinceTick.clear();
    this.axes = [];
  }
}
