import { writeGif } from '../../scripts/mascot/gif-writer.ts';
import { times } from '../../src/engine/lists.ts';
import { addGame, timeInFreshPage } from '../fresh-page.js';
import { kilobytes, work } from '../figures.js';
import { dropIn } from '../lab.js';

const tag = 'flappy-bird';
/** The usual GIF, ten times its frames, and ten times its pixels. */
const SIZES = [
  [128, 24],
  [128, 240],
  [405, 24],
];

/** Rings that move outwards, so that every pixel changes in every frame. */
function rings(side, frames) {
  const ring = (at) => Math.floor(Math.hypot((at % side) - side / 2, at / side - side / 2) / 3);
  const images = times(frames, (frame) => ({
    indices: times(side * side, (at) => (ring(at) + frame) % 64),
    delay: 6,
  }));
  return writeGif({
    width: side,
    height: side,
    palette: times(64, (index) => index * 0x040302),
    images,
    repeats: 0,
  });
}

export async function* measure(lab) {
  const beside = `no GIF ${work(await timeInFreshPage(lab, dropIn(tag), addGame, { tag }))}`;
  for (const [side, frames] of SIZES) {
    const file = rings(side, frames);
    lab.server.routes.set('/rings.gif', file);
    yield {
      measure: `Flappy to its title with a GIF of ${side}×${side}, ${frames} frames, ${kilobytes(file.length)}`,
      ours: work(await timeInFreshPage(lab, dropIn(tag), addGame, { tag, spriteBird: '/rings.gif' })),
      beside,
    };
  }
}
