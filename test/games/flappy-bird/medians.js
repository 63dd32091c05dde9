// Prints the median scores of bots that press early or late, as a Markdown table:
//   node --import tsx test/games/flappy-bird/medians.js
//
// A press is off by a normal error of the given standard deviation. Each median is of 101 flights, which stop at 500.

import { fileURLToPath } from 'node:url';
import { times } from '../../../src/engine/lists.ts';
import { DIFFICULTIES } from '../../../src/engine/settings.ts';
import { rules } from '../../../src/games/flappy-bird/rules/index.ts';
import { median, playOut, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';

/** The median of `count` flights, each of which stops at 500 gates. */
export function medianScore(difficulty, errorMs, count, edition) {
  const flight = (index) => {
    const run = startRun(rules, { difficulty, edition, seed: `course ${index}`, targetScore: 500 });
    return playOut(run, createBot({ errorMs, seed: `bot ${index}` })).score;
  };
  return median(times(count, flight));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(`| Error | ${DIFFICULTIES.join(' | ')} |\n| --- | --- | --- | --- |`);
  for (const errorMs of [30, 50, 100, 150]) {
    const scores = DIFFICULTIES.map((difficulty) => medianScore(difficulty, errorMs, 101));
    console.log(`| ${errorMs} ms | ${scores.join(' | ')} |`);
  }
}
