import { damaged } from '../limits.js';
import { USUAL_MS } from './delays.js';
import type { Gif, Patch } from './gif-blocks.js';
import { indicesOf } from './gif-indices.js';

const TO_BACKGROUND = 2;
const TO_PREVIOUS = 3;
/** The first row and the step of each pass. */
const INTERLACED = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
] as const;
const IN_ORDER = [[0, 1]] as const;

/** Each index's colour as one RGBA word, or 0 where it leaves the picture as it is. */
function coloursOf({ palette, clear }: Patch): Int32Array {
  const colours = new Uint8Array(4 * 256);
  for (let index = 0; 3 * index < palette.length; index++) {
    if (index !== clear) colours.set([...palette.subarray(3 * index, 3 * index + 3), 255], 4 * index);
  }
  return new Int32Array(colours.buffer);
}

/** Makes a function that paints the patch's next pixels. */
function brushFor(patch: Patch, screen: Int32Array, screenWidth: number): (indices: number[]) => void {
  const { left, top, width, height } = patch;
  const colours = coloursOf(patch);
  const rows: number[] = [];
  for (const [first, step] of patch.interlaced ? INTERLACED : IN_ORDER) {
    for (let row = first; row < height; row += step) rows.push((top + row) * screenWidth + left);
  }
  let painted = 0;
  return (indices) => {
    for (let at = 0; at < indices.length;) {
      const row = rows[Math.floor((painted + at) / width)] ?? 0;
      for (let x = (painted + at) % width; x < width && at < indices.length; x++) {
        const colour = colours[indices[at++] ?? 0];
        if (colour && left + x < screenWidth) screen[row + x] = colour;
      }
    }
    painted += indices.length;
  };
}

/**
 * Plays a GIF once into `rgba`, which has its size. Yields a frame's milliseconds when `rgba` holds that
 * frame, and 0 between pieces of work, where the caller can let the page run.
 */
export function* playGif({ width, patches }: Gif, rgba: Uint8ClampedArray): Generator<number> {
  const screen = new Int32Array(rgba.buffer);
  let previous: Int32Array | undefined;
  if (!patches.length) yield USUAL_MS;
  for (const patch of patches) {
    const { left, top, disposal } = patch;
    // Some encoders write 4 for 3, and browsers accept it.
    const restores = disposal === TO_PREVIOUS || disposal === TO_PREVIOUS + 1;
    if (restores) (previous ??= new Int32Array(screen.length)).set(screen);
    const paint = brushFor(patch, screen, width);
    let unreadable = patch === patches[0] && patch.width * patch.height > 0;
    for (const indices of indicesOf(patch)) {
      paint(indices);
      unreadable &&= !indices.length;
      yield 0;
    }
    if (unreadable) throw damaged();
    yield patch.ms;
    if (restores && previous) screen.set(previous);
    for (let row = top; disposal === TO_BACKGROUND && row < top + patch.height; row++) {
      screen.fill(0, row * width + left, row * width + Math.min(left + patch.width, width));
    }
  }
}
