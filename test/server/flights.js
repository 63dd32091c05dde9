import assert from 'node:assert/strict';
import { rules } from '../../src/games/flappy-bird/rules/index.ts';
import { createBot } from '../games/flappy-bird/bot.js';
import { startRun } from '../support/runs.js';

/** The replay of a flight on an issued run's course, which the bot ends at exactly `score`. */
export function flight({ seed, settings }, score, otherSettings) {
  const run = startRun(rules, { ...settings, seed, ...otherSettings });
  const bot = createBot();
  while (run.world.score < score && !run.world.outcome) {
    bot(run);
    run.world.happenings.length = 0;
    run.step();
  }
  assert.equal(run.world.score, score, `The bot's score on the seed ${seed}`);
  return run.replay();
}
