import type { Actions } from './contract/actions.js';
import type { Focus } from './input/focus.js';
import type { Session } from './session/session.js';

const FASTEST_REPLAY = 8;

interface Needs extends Pick<Actions, 'open' | 'toggle'> {
  readonly host: HTMLElement;
  readonly session: Session;
  readonly focus: Focus;
}

export function playerActions({ host, session, focus, open, toggle }: Needs): Actions {
  const { status } = session;
  return {
    open,
    toggle,
    play: () => session.start({}, true),
    watch: () => session.start(),
    continueSaved: () => session.continueSaved(),
    pause: () => session.pause('player'),
    resume: () => session.resume(),
    stop: () => session.stop(),
    fastForward: () => session.setPace(status.pace < FASTEST_REPLAY ? status.pace * 2 : 1),
    pressMain: () => focus.first?.click(),
    toggleFullscreen() {
      const page = host.ownerDocument;
      (host.matches(':fullscreen') ? page.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
    },
  };
}
