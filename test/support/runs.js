export { playOut, startRun } from '../../src/kit/testing.ts';

/** Property tests are seeded, so that a failure in CI fails everywhere. */
export const SEEDED = { seed: 20270102 };

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
