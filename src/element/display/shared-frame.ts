/** Milliseconds of a frame that a page's games may spend between them on pictures that are yet to show. */
const SHARE = 10;

let frameTime = 0;
let spent = 0;

/** Whether the games before this one have left any of the frame at `time`. The first always has its turn. */
export function hasTimeLeft(time: number): boolean {
  if (time !== frameTime) spent = 0;
  frameTime = time;
  return spent < SHARE;
}

export function spend(milliseconds: number): void {
  spent += milliseconds;
}
