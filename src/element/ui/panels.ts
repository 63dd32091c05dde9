import type { Panel } from '../contract/game.js';
import type { Session } from '../session/session.js';

/** Holds the panel that is open over the current screen. A change of state closes it. */
export class Panels {
  current: Panel | undefined;
  readonly #session: Pick<Session, 'pause' | 'guard'>;
  readonly #refresh: () => void;
  readonly #failed: (error: unknown) => void;
  /** The panel whose code is on its way, unless the player has moved on. */
  #awaited: Promise<Panel> | undefined;

  constructor(
    session: Pick<Session, 'pause' | 'guard' | 'listen'>,
    refresh: () => void,
    failed: (error: unknown) => void,
  ) {
    this.#session = session;
    this.#refresh = refresh;
    this.#failed = failed;
    session.listen(this);
  }

  readonly open = (panel: Panel | Promise<Panel> | undefined): void => {
    if (panel) this.#session.pause('player');
    this.#awaited = undefined;
    if (panel && 'then' in panel) this.#await(panel);
    else this.current = panel && { ...panel, render: () => this.#session.guard(() => panel.render()) };
    this.#refresh();
  };

  entered(): void {
    this.current = this.#awaited = undefined;
  }

  #await(coming: Promise<Panel>): void {
    const show = (panel: Panel): void => {
      if (this.#awaited === coming) this.open(panel);
    };
    this.#awaited = coming;
    coming.then(show, (error: unknown) => {
      show({ heading: 'notLoaded', question: true, render: () => '' });
      this.#failed(error);
    });
  }
}
