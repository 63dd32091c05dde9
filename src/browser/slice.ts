/** Milliseconds of one frame or task that go to work that can wait. */
const SLICE = 6;

/** Takes steps for a few milliseconds, or until `done`, and returns whether it is. */
export function workSlice(done: () => boolean, step: () => void): boolean {
  const deadline = performance.now() + SLICE;
  while (!done() && performance.now() < deadline) step();
  return done();
}
