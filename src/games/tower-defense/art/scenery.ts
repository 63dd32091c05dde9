// What stands on a tile, with its foot at the origin.

import { art, line, oval, type Pen, placed, shape } from '../../../kit/index.js';
import type { Landscape } from '../rules/kinds.js';
import {
  CREAM,
  disc,
  FLAME,
  gleam,
  GOLD,
  INK,
  IRON,
  RED,
  rod,
  SHADOW,
  slab,
  moulded,
  WHITE,
  WOOD,
} from './materials.js';

type Prop = (pen: Pen) => void;

const LEAF = '#3fae4f';
const CROWN = 'M-13-10C-23-13-20-27-12-27-11-41 11-41 12-27 20-27 23-13 13-10Q0-5-13-10Z';

const tree =
  (leaves: string, fruit: string): Prop =>
  (pen) => {
    rod(pen, WOOD, 5, 'M0-1V-10');
    moulded(pen, leaves, CROWN);
    line(pen, '#fff5', 2, 'M-7-29q3-5 8-4');
    shape(pen, fruit, disc(-9, -17, 2.2) + disc(5, -24, 2.2) + disc(10, -15, 2.2));
  };

const pine =
  (needles: string, tips: string): Prop =>
  (pen) => {
    rod(pen, WOOD, 4, 'M0-1V-8');
    for (const tier of [0, 1, 2]) {
      const bough = (): void => {
        moulded(pen, needles, 'M0-22 17-1Q0 4-17-1Z');
        shape(pen, tips, 'M0-22 12-7 5-9 0-5-5-9-12-7Z');
      };
      placed(pen, 0, -6 - 9 * tier, bough, 0, 1 - 0.19 * tier);
    }
  };

const rock =
  (colour: string): Prop =>
  (pen) => {
    moulded(pen, colour, 'M-17-2-14-15-4-22 8-18 13-2Q0 3-17-2Z');
    shape(pen, '#fff5', 'M-13-14-4-21 7-17-3-12Z');
    moulded(pen, colour, 'M6 1 8-7 15-9 19 0Z');
  };

function cactus(pen: Pen): void {
  rod(pen, LEAF, 6, 'M-12-24v5q0 6 10 6M12-29v6q0 6-10 6');
  moulded(pen, LEAF, 'M-5 0V-29c0-8 10-8 10 0V0Z');
  line(pen, '#fff6', 1.2, 'M-1-4V-28');
  oval(pen, '#ff7eb9', 2, -35, 3);
}

function palm(pen: Pen): void {
  rod(pen, WOOD, 4, 'M-3-1Q-4-16 2-26');
  for (const angle of [0.5, 2.7, -0.2, 3.4, -1.4]) {
    placed(pen, 2, -27, () => moulded(pen, LEAF, 'M0 0Q9-8 19 1 9 4 0 0Z'), angle);
  }
  moulded(pen, WOOD, disc(1, -24, 2.5));
}

function snowman(pen: Pen): void {
  rod(pen, WOOD, 1, 'M-17-19-7-13M17-19 7-13');
  moulded(pen, WHITE, disc(0, -9, 11, 10));
  moulded(pen, WHITE, disc(0, -24, 8));
  rod(pen, RED, 2.4, 'M-6-17H5l2 6');
  shape(pen, INK, disc(-3, -26, 1.2) + disc(3, -26, 1.2));
  shape(pen, FLAME, 'M0-24.5l8 2-8 1.5');
}

function snag(pen: Pen): void {
  rod(pen, '#5d4668', 4.5, 'M-1-1Q2-16-2-33M0-13q11-1 12-13M0-19q-10 0-12-10');
  line(pen, FLAME, 1.4, 'M0-3l1-5-1-4');
}

function vent(pen: Pen): void {
  moulded(pen, '#5d4668', 'M-20-1Q-10-10-7-24H7Q10-10 20-1 0 5-20-1Z');
  moulded(pen, FLAME, 'M-7-24Q0-28 7-24l1 8q-3 2-4-2 0 9-4 7l-1-7q-4 4-7 1Z');
  oval(pen, GOLD, 0, -23.5, 4.5, 1.6);
  shape(pen, '#fff7', disc(3, -32, 3.5) + disc(-2, -39, 4.5));
}

function crystals(pen: Pen): void {
  for (const lean of [-0.6, 0.55, 0]) {
    placed(
      pen,
      6 * lean,
      0,
      () => moulded(pen, '#ff8a7a', 'M-4 0-6-19 0-27 6-19 4 0Z'),
      lean,
      1 - Math.abs(lean) / 2,
    );
  }
  gleam(pen, -2, -18, 2);
}

export interface Palette {
  readonly ground: string;
  /** Patches, tufts and the lip of the road. */
  readonly growth: string;
  readonly bloom: string;
  readonly road: string;
  readonly kerb: string;
  readonly water: string;
  readonly ripple: string;
  /** Commonest first. */
  readonly props: readonly Prop[];
}

export const PALETTES: Readonly<Record<Landscape, Palette>> = {
  meadow: {
    ground: '#93d65c',
    growth: '#62b548',
    bloom: WHITE,
    road: '#f6dc9f',
    kerb: '#c8955a',
    water: '#4cc0f0',
    ripple: '#d5f5ff',
    props: [
      tree(LEAF, RED),
      tree('#58c250', '#3a9e49'),
      pine('#2c9460', '#46b56c'),
      tree('#ffa8cb', WHITE),
      rock('#b3b9c9'),
    ],
  },
  desert: {
    ground: '#f5c36b',
    growth: '#d99a48',
    bloom: '#fff3cf',
    road: '#fff0cf',
    kerb: '#c47c4a',
    water: '#2fcfd0',
    ripple: '#d8fffa',
    props: [cactus, palm, rock('#df8a5a')],
  },
  snow: {
    ground: '#ecf6ff',
    growth: '#b5d3f0',
    bloom: WHITE,
    road: '#aebbdc',
    kerb: '#7684b5',
    water: '#86dcf7',
    ripple: WHITE,
    props: [pine('#2f8f7d', WHITE), pine('#3a7fa0', WHITE), pine('#57b3a0', WHITE), rock('#b9dff7'), snowman],
  },
  volcano: {
    ground: '#a27eab',
    growth: '#7c5b8d',
    bloom: '#ffb067',
    road: '#ecc9b0',
    kerb: '#a5675f',
    water: '#ff7a2e',
    ripple: '#ffe066',
    props: [snag, rock(IRON), crystals, vent],
  },
};

export const CASTLE_VARIANTS = 4;

/** The variants wave its flag, and the one after them shows a white flag. */
export const castle = art(
  76,
  96,
  (pen, variant) => {
    const flutter = 3 * Math.sin((variant * Math.PI) / 2);
    pen.translate(0, 36);
    oval(pen, SHADOW, 2, 0, 35, 10);
    line(pen, INK, 2, 'M0-60V-80');
    moulded(
      pen,
      variant < CASTLE_VARIANTS ? GOLD : WHITE,
      `M0-80q8 ${flutter} 17 ${4 - flutter / 2}Q8 ${-72 - flutter} 0-71Z`,
    );
    moulded(pen, CREAM, slab(-11, -48, 22, 30));
    moulded(pen, RED, 'M-15-45 0-65 15-45Q0-41-15-45Z');
    moulded(pen, CREAM, 'M-20 2V-29h9v4h7v-4h8v4h7v-4h9V2Z');
    for (const x of [-23, 23]) {
      moulded(pen, CREAM, slab(x - 8, -30, 16, 34));
      moulded(pen, '#4d7cf5', `M${x - 11}-28l11-18 11 18q-11 4-22 0Z`);
      line(pen, INK, 3.5, `M${x}-18v4`);
    }
    line(pen, INK, 3.5, 'M0-38v3');
    moulded(pen, WOOD, 'M-8 2V-9C-8-20 8-20 8-9V2Z');
    line(pen, INK, 1, 'M0-17V2');
  },
  { role: 'base', part: 'player' },
);

/** The hole that enemies climb out of. */
export const entrance = art(
  50,
  50,
  (pen) => {
    moulded(pen, '#7c6f95', disc(0, 0, 23, 20));
    line(pen, SHADOW, 1.5, 'M-22-7 22 7M-22 7 22-7M-9-18 9 18M-9 18 9-18');
    oval(pen, INK, 0, 0, 17, 14);
    line(pen, '#b45cff', 2.4, 'M0 1c4-3 6 4 0 5S-10-3-2-6 13-1 11 5');
  },
  { role: 'entrance' },
);

/** The room for an author's picture of a prop. */
export const prop = art(50, 50, () => undefined, { role: 'scenery' });
