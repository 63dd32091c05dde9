import { workerData } from 'piscina';
import * as v from 'valibot';
import { ReplayError } from '../../../src/verify/index.js';
import { verdict } from '../../../src/verify/verdict.js';
import { loadGames } from './games.js';
import type { Task, Verdict } from './jobs.js';

const games = await loadGames(v.parse(v.array(v.string()), workerData));

export default function verifyAll({ jobs, limits }: Task): Verdict[] {
  return jobs.map(({ replay, expected }) => {
    try {
      const { score, slow, minRealTimeMs } = verdict(games, replay, expected, limits);
      return { score, slow, minRealTimeMs };
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      return { refused: error.code, message: error.message };
    }
  });
}
