import { atLeast, medians, minutes, ms } from '../figures.js';
import { GAMES, record } from '../recordings.js';
import { pace, timeVerify } from '../verifying.js';

const GOALS = { 'flappy-bird': 60_000, 'space-is-key': 10_000, 'plane-shooter': 1000, 'tower-defense': 1000 };
/** Calls before the timed ones, since a server's rules have long been compiled. */
const WARM_UP = 50;

export async function* measure() {
  for (const [tag, { name: game }] of Object.entries(GAMES)) {
    const scene = record(tag);
    const early = await medians(WARM_UP, () => timeVerify(scene));
    const { time, multiple } = await medians(7, () => timeVerify(scene));
    yield {
      figure: "Checking a run's score on a server",
      game,
      ours: ms(time),
      more: `${minutes(scene.ticks)}, ${pace(multiple)} real time; ${pace(early.multiple)} in the first ${WARM_UP} calls`,
      ...atLeast(multiple, GOALS[tag], pace),
    };
  }
}
