import { clamp, lerp, type Pen, Random, times } from '../../../kit/index.js';

const LATTICE = 64;
const OCTAVES = 5;
/** Lattice cells down the picture in the coarsest octave. The noise repeats after that many. */
const PERIOD = 4;
const SHADES = 256;

/** Smooth fractal noise from 0 to 1, which repeats down the page. */
function fractalNoise(seed: string): (x: number, y: number, octaves: number) => number {
  const random = new Random(seed);
  const lattice = new Float32Array(times(LATTICE * LATTICE, () => random.next()));
  const at = (column: number, row: number): number => lattice[row * LATTICE + (column & (LATTICE - 1))] ?? 0;
  return (x, y, octaves) => {
    let sum = 0.5;
    for (let scale = 1, weight = 0.6; scale < 1 << octaves; scale *= 2, weight *= 0.58) {
      const column = Math.floor(x * scale);
      const row = Math.floor(y * scale);
      const shareX = ease(x * scale - column);
      const top = row & (PERIOD * scale - 1);
      const bottom = (row + 1) & (PERIOD * scale - 1);
      const above = lerp(at(column, top), at(column + 1, top), shareX);
      const below = lerp(at(column, bottom), at(column + 1, bottom), shareX);
      sum += weight * (lerp(above, below, ease(y * scale - row)) - 0.5);
    }
    return sum;
  };
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/**
 * Fills a rectangle about the origin with swirling cloud, thin where `colours` start and thick where they end.
 * It is worked out at `columns` by `rows` and stretched, since cloud is soft and every pixel costs time.
 */
export function paintClouds(
  pen: Pen,
  colours: readonly string[],
  width: number,
  height: number,
  columns: number,
  rows: number,
): void {
  const scratch = new OffscreenCanvas(SHADES, rows).getContext('2d', { willReadFrequently: true });
  if (!scratch) return;
  const ramp = scratch.createLinearGradient(0, 0, SHADES, 0);
  colours.forEach((colour, index) => ramp.addColorStop(index / (colours.length - 1), colour));
  scratch.fillStyle = ramp;
  scratch.fillRect(0, 0, SHADES, 1);
  const shades = new Uint32Array(scratch.getImageData(0, 0, SHADES, 1).data.buffer);
  const picture = new ImageData(columns, rows);
  const pixels = new Uint32Array(picture.data.buffer);
  const noise = fractalNoise(colours.join());
  for (let index = 0; index < pixels.length; index++) {
    const x = ((index % columns) * PERIOD) / rows;
    const y = (Math.floor(index / columns) * PERIOD) / rows;
    const swirl = 1.6 * noise(x + 9, y, 3);
    const thickness = noise(x + swirl, y - swirl, OCTAVES);
    pixels[index] = shades[Math.floor(clamp(1.45 * thickness - 0.27, 0, 1) * (SHADES - 1))] ?? 0;
  }
  scratch.putImageData(picture, 0, 0);
  pen.drawImage(scratch.canvas, 0, 0, columns, rows, -width / 2, -height / 2, width, height);
}
