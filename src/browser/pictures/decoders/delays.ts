/** How long a sheet's frame shows by default. */
export const USUAL_MS = 100;

/** How long browsers show a frame with this delay: one of 10 ms or less counts as none given. */
export function shownMs(delay: number): number {
  return delay > 10 ? delay : USUAL_MS;
}
