// Small files for browsers.spec.js, which asks Node for them.
import { writeGif } from '../../scripts/mascot/gif-writer.ts';
import { animatedPng } from './animated-files.js';
import { COLOURS, svgStrip } from './files.js';

const base64 = (bytes) => Buffer.from(bytes).toString('base64');

/** Files that each show `COLOURS` in turn, as base64. `pngs` has a still of each colour. */
export function samples(pngs) {
  const images = COLOURS.map((_, index) => ({
    width: 2,
    height: 2,
    indices: Array(4).fill(index),
    delay: 10,
  }));
  const gif = (side) => base64(writeGif({ width: side, height: side, palette: COLOURS, images, repeats: 0 }));
  return {
    apng: base64(animatedPng(pngs.map((png) => [Buffer.from(png, 'base64'), 100]))),
    svg: base64(svgStrip([...COLOURS, 0], 2)),
    noScreen: gif(0),
    smallScreen: gif(1),
  };
}
