/**
 * Cosmetic time, in seconds. It stands still in a pause and at rest. Game time follows `speed` and fast-forward.
 * Real time does not, so it times whatever blinks or has to be read.
 */
export class Clock {
  /** Since the last frame. */
  gameSeconds = 0;
  realSeconds = 0;
  /** Since the element was made. */
  gameTime = 0;
  realTime = 0;

  advance(gameSeconds: number, realSeconds: number): void {
    this.gameTime += this.gameSeconds = gameSeconds;
    this.realTime += this.realSeconds = realSeconds;
  }
}
