// Prints how bots fare, and where the fighting is:
//
//   npx tsx test/games/plane-shooter/figures.js
//
// The bots fly as a keyboard does. The expert decides every 50 ms. The casual one decides every 200 ms, and ignores
// enemy fire for 40% of the time. Each figure comes from 11 seeds and is in game time, so it is the same everywhere.

import { times } from '../../../src/engine/lists.ts';
import { DIFFICULTIES } from '../../../src/engine/settings.ts';
import { TICK } from '../../../src/engine/time.ts';
import { median } from '../../support/runs.js';
import { createBot } from './bot.js';
import { survey } from './survey.js';

const RUNS = 11;
const casual = createBot({ reaction: 12, lapses: 0.4 });
const play = (bot, given) =>
  survey(
    times(RUNS, (index) => ({ ...given, seed: `run ${index}` })),
    bot,
  );
const wins = ({ worlds }) => `${worlds.filter(({ outcome }) => outcome === 'won').length} of ${RUNS}`;
const seconds = ({ worlds }) => `${Math.round(TICK * median(worlds.map(({ tick }) => tick)))} s`;
const percent = (share) => Math.round(100 * share);

const byDifficulty = (bot, given, figure) =>
  Object.fromEntries(
    DIFFICULTIES.map((difficulty) => [difficulty, figure(play(bot, { ...given, difficulty }))]),
  );

console.table({
  'Expert: campaigns won': byDifficulty(createBot(), {}, wins),
  'Casual: campaigns won': byDifficulty(casual, {}, wins),
  'Casual: median survival, endless, 3 lives': byDifficulty(casual, { mode: 'endless', lives: 3 }, seconds),
  'Left alone: median survival, 1 life': byDifficulty(() => {}, { lives: 1 }, seconds),
});

function expertWith(weapon, edition) {
  const result = play(createBot({ weapon }), { edition });
  return {
    'median score': median(result.worlds.map(({ score }) => score)),
    length: seconds(result),
    '% of kills in each fifth, from the top': result.fifths.map(percent).join(' '),
    '% of time empty': percent(result.emptyShare),
  };
}

console.table({
  'Expert, edition 1': expertWith('fan', 1),
  'Expert, fan': expertWith('fan'),
  'Expert, rail gun': expertWith('rail'),
  'Expert, seekers': expertWith('seeker'),
});
