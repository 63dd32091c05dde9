import type { ReactiveElement } from 'lit';
import type { Surroundings } from '../../browser/surroundings.js';
import { type Connection, Controller } from '../contract/controller.js';
import type { State } from '../contract/game.js';
import type { Session } from '../session/session.js';

interface Needs {
  readonly session: Pick<Session, 'listen' | 'seen' | 'removed'>;
  readonly surroundings: Surroundings;
  readonly refresh: () => void;
}

/** Watches the element's surroundings, and tells the session whether the game can be seen. */
export class Visibility extends Controller {
  readonly #needs: Needs;

  constructor(host: ReactiveElement, needs: Needs) {
    super(host);
    this.#needs = needs;
    needs.session.listen(this);
  }

  entered(state: State): void {
    if (state === 'playing') this.#needs.surroundings.lookAgain();
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#needs.session.removed();
  }

  protected override connect({ surface, view, signal }: Connection): void {
    const { session, surroundings, refresh } = this.#needs;
    surroundings.watch(surface, view, signal, () => {
      if (surroundings.visible !== undefined) session.seen(surroundings.visible);
      refresh();
    });
  }
}
