import type { ArcadeElement } from '../element/arcade-element.js';
import type { Details } from '../element/contract/events.js';

const COMMANDS = ['start', 'pause', 'resume', 'stop'] as const;

/** An object, so that the compiler notices a missing event. */
const EVENTS: Record<keyof Details, true> = {
  'game-progress': true,
  'game-ready': true,
  'game-before-start': true,
  'game-start': true,
  score: true,
  'game-action': true,
  'game-level': true,
  'game-pause': true,
  'game-resume': true,
  'game-over': true,
  'replay-end': true,
  'game-options': true,
  'game-share': true,
  'game-error': true,
};

/** Posts every game event to the parent. A frame ends with its parent's page, so no other page can hear. */
export function relayEvents(): void {
  for (const type of Object.keys(EVENTS)) {
    addEventListener(type, (event) => {
      const detail: unknown = Reflect.get(event, 'detail');
      parent.postMessage({ type, detail }, '*');
    });
  }
}

/** Carries out the parent's commands, and no other window's. Those that come early wait for the game. */
export function obeyParent(game: Promise<ArcadeElement>): void {
  addEventListener('message', ({ source, data }: MessageEvent<{ type?: unknown } | null | undefined>) => {
    const command = COMMANDS.find((name) => name === (data?.type ?? data));
    if (command && source === parent) void game.then((element) => element[command]());
  });
}
