import type { ArcadeEvent } from '../element/contract/events.js';

/**
 * Holds a start for `step`, which is taken only once the listeners after this one have all let the start pass. The
 * event does not list their promises, so they are noted on their way to it.
 */
export function holdLast(event: ArcadeEvent<'game-before-start'>, step: () => Promise<void>): void {
  const waitUntil = event.waitUntil.bind(event);
  const holds: unknown[] = [];
  event.waitUntil = (promise) => {
    waitUntil(promise);
    holds.push(promise);
  };
  waitUntil(
    Promise.resolve()
      .then(() => Promise.all(holds))
      .then(() => (event.defaultPrevented ? undefined : step())),
  );
}
