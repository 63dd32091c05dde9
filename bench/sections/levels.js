import { cycle, times } from '../../src/engine/lists.ts';
import { writeLevels } from '../../src/games/space-is-key/rules/notation.ts';
import { firstStages } from '../../src/games/space-is-key/rules/first-stages.ts';
import { addGame, timeInFreshPage } from '../fresh-page.js';
import { work } from '../figures.js';
import { dropIn } from '../lab.js';

const tag = 'space-is-key';

export async function* measure(lab) {
  const beside = `built-in stages ${work(await timeInFreshPage(lab, dropIn(tag), addGame, { tag }))}`;
  for (const rows of [15, 150]) {
    // A step of seven samples easy and hard rows alike.
    const levels = writeLevels(times(rows, (row) => cycle(firstStages, 7 * row)));
    yield {
      measure: `Runner to its title, checking an author's ${rows} rows`,
      ours: work(await timeInFreshPage(lab, dropIn(tag), addGame, { tag, levels })),
      beside,
    };
  }
}
