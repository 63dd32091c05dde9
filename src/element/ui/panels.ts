import type { Panel } from '../contract/game.js';
import type { Session } from '../session/session.js';

/** Holds the panel that is open over the current screen. A change of state closes it. */
export class Panels {
  current: Panel | undefined;
  readonly #session: Pick<Session, 'pause' | 'guard'>;
  readonly #refresh: () => void;

  constructor(session: Pick<Session, 'pause' | 'guard' | 'listen'>, refresh: () => void) {
    this.#session = session;
    this.#refresh = refresh;
    session.listen(this);
  }

  readonly open = (panel: Panel | undefined): void => {
    if (panel) this.#session.pause('player');
    this.current = panel && { ...panel, render: () => this.#session.guard(() => panel.render()) };
    this.#refresh();
  };

  entered(): void {
    this.current = undefined;
  }
}
