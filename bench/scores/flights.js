// The replays that the benchmark sends, and how fast bare `verify` is on them.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { toTicks } from '../../src/engine/time.ts';
import { played } from '../../test/replays/games.js';

/** One seed serves all, since flying a course for each ticket takes far longer than verifying it. */
export const SEED = 'bench';
const SECONDS = 30;

export const flights = Array.from({ length: 60 }, (_, index) =>
  played('flappy-bird', { seed: SEED }, SECONDS, { errorMs: 10, seed: `pilot ${index}` }),
)
  .filter(({ world }) => world.tick === toTicks(SECONDS))
  .map((run) => run.replay());

/** Calls `verify` in a loop, with no requests, messages or database. */
export async function verifiedPerSecond(threads, seconds) {
  const jobs = flights.map((replay) => ({ replay, expected: { game: 'flappy-bird', seed: SEED } }));
  const rates = Array.from({ length: threads }, async () => {
    const worker = new Worker(new URL('verify-loop.js', import.meta.url), { workerData: { jobs, seconds } });
    return (await once(worker, 'message'))[0];
  });
  return (await Promise.all(rates)).reduce((sum, rate) => sum + rate);
}
