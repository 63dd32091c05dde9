import { atMost, mean, ms, spread } from './figures.js';
import { PEERS, script } from './lab.js';
import { timeFrames } from './trace.js';

const LIBRARIES = { phaser: PEERS.phaser, 'flappybird-ts': PEERS.flappy };
/** The stretches of a run that are timed, and the frames in each. */
const STRETCHES = 5;
const FRAMES = 40;

/** Opens one of ./pages, after the HTML in `more`. `call` calls its contestant's methods. */
export async function enter(lab, name, ratio, more = '') {
  const library = name in LIBRARIES ? script(LIBRARIES[name]) : '';
  const page = await lab.open(more + library + script(await lab.bundle(name)), { ratio });
  const call = (...values) =>
    page.evaluate((method, ...rest) => window.contestant[method](...rest), ...values);
  return Object.assign(page, { call });
}

/**
 * Times the same stretches of a run in each of the named `pages`, and closes them. The pages take turns, so
 * that any other load on the machine falls on all of them alike.
 */
export async function contest(pages, { ticks }) {
  const frames = await timeFrames(Object.values(pages)[0], async () => {
    for (let stretch = 0; stretch < STRETCHES; stretch++) {
      for (const [name, page] of Object.entries(pages)) {
        await page.call('skipTo', Math.round(((stretch + 0.5) / STRETCHES) * (ticks - 2 * FRAMES)));
        await page.call('play', name, FRAMES);
      }
    }
  });
  await Promise.all(Object.values(pages).map((page) => page.close()));
  return frames;
}

/** Times a scene in our game, in Phaser, as empty frames of the same size, and in a `rival` game if given. */
export async function compare(lab, scene, ratio, rival) {
  const pages = {};
  const sizes = {};
  for (const name of ['ours', 'phaser', 'empty', ...(rival ? [rival] : [])]) {
    pages[name] = await enter(lab, name, ratio);
    sizes[name] = await pages[name].call('open', name === 'empty' ? sizes.ours : scene);
  }
  return { frames: await contest(pages, scene), sizes };
}

/** The row that weighs what our frames and Phaser's cost above the empty one. */
export function againstPhaser(title, frames) {
  const [ours, phaser] = [frames.ours, frames.phaser].map((times) => mean(times) - mean(frames.empty));
  return {
    measure: `${title}: above the empty frame`,
    ours: ms(ours),
    beside: `Phaser ${ms(phaser)}; its frame ${spread(frames.phaser)}`,
    ...atMost(ours, phaser, ms),
  };
}
