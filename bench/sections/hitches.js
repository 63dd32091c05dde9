import { enter } from '../contest.js';
import { atMost, minutes, ms, quantile } from '../figures.js';
import { GAMES, record } from '../recordings.js';
import { timeFrames } from '../trace.js';

const GOAL = 6;
/** Frames to a call, which would otherwise time out. */
const BATCH = 600;

/** Times each of a page's next `count` frames, and closes it. */
async function timeAll(page, count) {
  const { run } = await timeFrames(page, async () => {
    for (let done = 0; done < count; done += BATCH)
      await page.call('play', 'run', Math.min(BATCH, count - done));
  });
  await page.close();
  return run;
}

export async function* measure(lab) {
  const place = await lab.unthrottled();
  for (const [tag, { name: game }] of Object.entries(GAMES)) {
    const scene = record(tag);
    const page = await enter(place, 'ours', 2);
    const size = await page.call('open', scene);
    // The last ticks would end the run.
    const count = scene.ticks - 10;
    const run = await timeAll(page, count);
    // What the browser and the machine do to any canvas of this size, over as many frames.
    const blank = await enter(place, 'empty', 2);
    await blank.call('open', size);
    const empty = await timeAll(blank, count);
    const slowest = quantile(run, 1);
    const over = (frames) => frames.filter((time) => time > GOAL).length;
    yield {
      figure: 'Slowest frame of a whole run',
      game,
      ours: ms(slowest),
      more: `at frame ${run.indexOf(slowest)} of ${minutes(count)}; ${over(run)} over ${GOAL} ms (${over(empty)} empty ones); 999 in 1,000 within ${ms(quantile(run, 0.999))}`,
      beside: `Empty ${ms(quantile(empty, 1))}`,
      ...atMost(slowest, GOAL, ms),
    };
  }
}
