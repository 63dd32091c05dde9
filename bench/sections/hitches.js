import { enter } from '../contest.js';
import { atMost, minutes, ms, quantile } from '../figures.js';
import { GAMES, record } from '../recordings.js';
import { timeFrames } from '../trace.js';

const GOAL = 6;
/** Frames to a call, which would otherwise time out. */
const BATCH = 600;

export async function* measure(lab) {
  const place = await lab.unthrottled();
  for (const [tag, { name: game }] of Object.entries(GAMES)) {
    const scene = record(tag);
    const page = await enter(place, 'ours', 2);
    await page.call('open', scene);
    // The last ticks would end the run.
    const count = scene.ticks - 10;
    const { run } = await timeFrames(page, async () => {
      for (let done = 0; done < count; done += BATCH)
        await page.call('play', 'run', Math.min(BATCH, count - done));
    });
    await page.close();
    const slowest = quantile(run, 1);
    const over = run.filter((time) => time > GOAL).length;
    yield {
      figure: 'Slowest frame of a whole run',
      game,
      ours: ms(slowest),
      more: `at frame ${run.indexOf(slowest)} of ${minutes(count)}; ${over} over ${GOAL} ms; 999 in 1,000 within ${ms(quantile(run, 0.999))}`,
      ...atMost(slowest, GOAL, ms),
    };
  }
}
