import type { Session } from '../session/session.js';

/** Lets the page's CSS match the state with `:state()`, which Safari has only from 17.4. */
export function mirrorState(host: HTMLElement, session: Pick<Session, 'status' | 'listen'>): void {
  if (!CSS.supports('selector(:state(over))')) return;
  /* eslint-disable floor/apis -- A browser that knows the selector has the states. */
  const { states } = host.attachInternals();
  const entered = (state: string): void => {
    states.clear();
    states.add(state);
  };
  /* eslint-enable floor/apis */
  entered(session.status.state);
  session.listen({ entered });
}
