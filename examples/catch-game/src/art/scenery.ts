import {
  art,
  type Art,
  beginPart,
  box,
  cycle,
  fade,
  glow,
  line,
  oval,
  type Part,
  type Pen,
  shape,
  TURN,
} from 'arcade-elements/kit';
import { FIELD } from '../rules/world.js';
import { CREAM, GOLD, type Light, LIGHTS, SCHEMES } from './colours.js';

/** Bands repeat after this many pixels. */
const PERIOD = FIELD.width;

/** Art with a variant for each of the `LIGHTS`. It is painted from its top left corner. */
function scenery(
  width: number,
  height: number,
  part: Part,
  paint: (pen: Pen, light: Light) => void,
  options?: Partial<Art>,
): Art {
  const lit: Art['paint'] = (pen, variant) => {
    pen.translate(-width / 2, -height / 2);
    paint(pen, cycle(LIGHTS, variant));
  };
  return art(width, height, lit, { part, scheme: (variant) => cycle(SCHEMES, variant), ...options });
}

/** A wave's height at `x`. It has whole `crests` in a band, so that the band's ends meet. */
function wave(x: number, crests: number, shift = 0): number {
  return Math.sin((TURN * crests * x) / PERIOD + shift);
}

/** Calls `draw` every `gap` pixels across a band, and just beyond its ends. */
function along(gap: number, draw: (x: number) => void): void {
  for (let x = -gap; x <= PERIOD + gap; x += gap) draw(x);
}

function ridge(pen: Pen, colour: string, heightAt: (x: number) => number): void {
  let path = 'M-6 200';
  along(6, (x) => (path += `L${x} ${heightAt(x)}`));
  shape(pen, colour, `${path}V200Z`);
}

export const sky = scenery(
  FIELD.width,
  FIELD.height,
  'sky',
  (pen, light) => box(pen, fade(pen, 60, 430, ...light.sky), 0, 0, FIELD.width, FIELD.height),
  { role: 'background', opaque: true, fit: 'cover' },
);

export const sun = scenery(200, 200, 'sky', (pen, light) => {
  glow(pen, 100, 100, 100, `${light.sun}aa`, `${light.sun}33`, `${light.sun}00`);
  oval(pen, light.sun, 100, 100, 32);
});

export const clouds = scenery(1.5 * PERIOD, 130, 'sky', (pen, light) => {
  const cloud = 'a13 13 0 0 1 4-26 22 22 0 0 1 41-9 17 17 0 0 1 27 11 12 12 0 0 1 2 24Z';
  shape(pen, `${light.cloud}aa`, `M50 60${cloud}M270 124${cloud}M470 84${cloud}`);
});

export const hills = scenery(PERIOD, 130, 'ground', (pen, light) => {
  const near = (x: number): number => 76 + 12 * wave(x, 1, 3.6) + 4 * wave(x, 2);
  ridge(pen, light.hills[0], (x) => 30 + 16 * wave(x, 1, 0.6) + 9 * wave(x, 3));
  ridge(pen, light.hills[1], near);
  for (const x of [62, 96, 188, 286, 318, 352]) {
    line(pen, `${light.bark}88`, 3, `M${x} ${near(x) + 9}v-12`);
    oval(pen, light.grass[0], x, near(x) - 10, 12 + 2 * wave(x, 7), 11);
  }
});

function tuft(pen: Pen, colour: string, x: number, y: number): void {
  line(pen, colour, 2, `M${x - 4} ${y}l3 5 1-8 1 8 3-5`);
}

function daisy(pen: Pen, x: number, y: number): void {
  beginPart(pen, 'fixed');
  for (let petal = 0; petal < TURN; petal += TURN / 5)
    oval(pen, CREAM, x + 3 * Math.sin(petal), y + 3 * Math.cos(petal), 2.2);
  oval(pen, GOLD, x, y, 1.8);
  beginPart(pen, 'ground');
}

export const meadow = scenery(PERIOD, 76, 'ground', (pen, light) => {
  ridge(pen, light.grass[0], (x) => 8 + 3 * wave(x, 2));
  ridge(pen, light.grass[1], (x) => 52 + 4 * wave(x, 3, 1));
  along(35, (x) => tuft(pen, light.grass[1], x, 22 + 7 * wave(x, 5)));
  along(60, (x) => daisy(pen, x, 63 + 5 * wave(x, 3)));
});

/** More of the meadow, for a box that is taller than the field. */
export const lawn = scenery(PERIOD, 80, 'ground', (pen, light) => {
  box(pen, light.grass[1], 0, 0, PERIOD, 80);
  along(70, (x) => tuft(pen, light.grass[0], x + 20, 22 + 12 * wave(x, 2)));
  along(140, (x) => daisy(pen, x + 50, 58 + 12 * wave(x, 1)));
});

export const trunk = scenery(110, 440, 'ground', (pen, light) => {
  shape(
    pen,
    light.bark,
    'M20 436Q40 424 40 380L43 130Q36 70 2 30L14 12Q40 44 48 70V0H64V84Q76 50 96 26L108 42Q72 84 68 140L71 380Q71 424 92 436Q56 444 20 436Z',
  );
  line(pen, '#00000026', 3, 'M61 160v70M51 250v44M62 320v76M49 380q0 26-8 42M51 130v26');
});

function leaf(pen: Pen, colour: string, x: number, y: number): void {
  oval(pen, colour, x, y, 7, 3.4, 2 * wave(x, 11, y));
}

export const canopy = scenery(PERIOD, 130, 'ground', (pen, { leaves: [dark, middle, bright] }) => {
  along(42, (x) => oval(pen, dark, x, 72 + 7 * wave(x, 3), 34));
  along(60, (x) => oval(pen, middle, x + 20, 40 + 8 * wave(x, 2, 1), 42));
  along(70, (x) => oval(pen, bright, x, 2 + 6 * wave(x, 2), 46, 42));
  along(30, (x) => leaf(pen, bright, x, 58 + 8 * wave(x, 5)));
  along(35, (x) => leaf(pen, middle, x, 22 + 11 * wave(x, 5, 2)));
  along(42, (x) => leaf(pen, middle, x, 92 + 7 * wave(x, 3)));
});

/** More of the crown, for a box that is taller than the field. */
export const foliage = scenery(PERIOD, 80, 'ground', (pen, { leaves: [, middle, bright] }) => {
  box(pen, bright, 0, 0, PERIOD, 80);
  for (const y of [20, 60]) along(42, (x) => leaf(pen, middle, x + y / 2, y + 11 * wave(x, 3, y)));
});
