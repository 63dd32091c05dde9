import type { ReactiveElement } from 'lit';
import type { GameContext, State } from '../contract/game.js';
import type { Session } from '../session/session.js';
import type { Notice, Status } from '../session/status.js';
import { verdict } from './screen-model.js';

/** Tells screen readers what happens. */
export class Announcer {
  /** The text of the live region. */
  latest = '';
  readonly #host: ReactiveElement;
  readonly #status: Status;
  readonly #text: GameContext['text'];
  #warned = false;
  #notice: Notice | undefined;

  constructor(host: ReactiveElement, session: Pick<Session, 'status' | 'listen'>, text: GameContext['text']) {
    this.#host = host;
    this.#status = session.status;
    this.#text = text;
    session.listen(this);
  }

  readonly say = (words: string): void => {
    // A live region is silent when its text stays the same.
    this.latest = words === this.latest ? `${words}\u00a0` : words;
    this.#host.requestUpdate();
  };

  entered(state: State, from: State): void {
    const [status, text] = [this.#status, this.#text];
    if (state === 'playing' && from !== 'paused') this.say(text(status.playback ? 'replay' : 'started'));
    else if (state === 'paused') this.say(text('paused'));
    else if (state === 'over') {
      const score = `${text('score')} ${status.run.world.score}`;
      this.say(`${verdict({ status, text })}. ${score}. ${status.newBest ? text('newBest') : ''}`);
    }
  }

  changed(): void {
    const { nearlyOut, notice } = this.#status;
    if (nearlyOut && !this.#warned) this.say(this.#text('hurry'));
    if (notice && notice !== this.#notice) this.say(notice.text || this.#text(notice.key));
    this.#warned = nearlyOut;
    this.#notice = notice;
  }
}
