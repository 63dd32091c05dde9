import type { State } from '../contract/game.js';
import type { Session } from '../session/session.js';

/** Seconds for which a result screen ignores input, so that a late press does not skip it. */
const LOCK = 0.8;

export class ResultLock {
  #secondsLeft = 0;

  constructor(session: Pick<Session, 'listen'>) {
    session.listen(this);
  }

  get locked(): boolean {
    return this.#secondsLeft > 0;
  }

  entered(state: State): void {
    this.#secondsLeft = state === 'over' ? LOCK : 0;
  }

  frame(seconds: number): boolean {
    this.#secondsLeft -= seconds;
    return this.locked;
  }
}
