// What the seed puts on the board, and what the weather blows over it.

import { art, type Art, glow, line, oval, placed, ring, shape, starPath } from '../../../kit/index.js';
import type { Weather } from '../rules/balance.js';
import type { Feature } from '../rules/board.js';
import { disc, GOLD, INK, moulded, rod, SHADOW, WHITE } from './materials.js';
import { rock } from './scenery.js';

export const BOULDER_VARIANTS = 2;

export const FEATURE_ARTS: Readonly<Record<Feature, Art>> = {
  boulder: art(
    48,
    48,
    (pen, mirrored) => {
      oval(pen, SHADOW, 2, 12, 20, 6);
      pen.scale(mirrored ? -1 : 1, 1);
      placed(pen, 0, 13, () => rock('#a79c9c')(pen), 0, mirrored ? 0.95 : 1.1);
    },
    { role: 'boulder' },
  ),
  hill: art(
    54,
    54,
    (pen) => {
      moulded(pen, '#3d9fd6', 'M-24 2v8a24 14 0 0 0 48 0V2Z');
      moulded(pen, '#9fe2ff', disc(0, 1, 24, 16));
      moulded(pen, WHITE, 'M-13 1Q0-12 13 1 0 13-13 1Z');
      oval(pen, INK, 0, 1, 4);
    },
    { role: 'hill', part: 'pickup' },
  ),
  rune: art(
    54,
    54,
    (pen) => {
      moulded(pen, '#e0487a', disc(0, 4, 24, 20));
      line(pen, GOLD, 1.6, disc(0, 4, 19, 15));
      rod(pen, WHITE, 3, 'M7-4-3 8M-7 4l8 7M-3 8l-4 5');
    },
    { role: 'rune', part: 'pickup' },
  ),
};

/** One of the many things that a weather fills the air with, and their speed across and down. */
export interface Drift {
  readonly art: Art;
  readonly across: number;
  readonly down: number;
}

export const DRIFTS: Readonly<Record<Weather['kind'], Drift>> = {
  rain: {
    art: art(10, 30, (pen) => line(pen, '#e3f6ffdd', 2, 'M3-13-3 13'), { role: 'rain' }),
    across: -140,
    down: 620,
  },
  sandstorm: {
    art: art(
      90,
      14,
      (pen) => {
        line(pen, '#a8642f77', 3, 'M-42 2q20-8 42-2t42-2');
        line(pen, '#fff9', 2, 'M-25 5H20');
      },
      { role: 'sandstorm' },
    ),
    across: 520,
    down: 40,
  },
  snowfall: {
    art: art(
      14,
      14,
      (pen) => {
        ring(pen, '#7684b5', 2, 0, 0, 4);
        shape(pen, WHITE, starPath(6, 6.5, 3.5));
      },
      { role: 'snowfall' },
    ),
    across: 50,
    down: 110,
  },
  eruption: {
    art: art(16, 16, (pen) => glow(pen, 0, 0, 8, WHITE, GOLD, '#ff7a2e', '#ff7a2e00'), { role: 'eruption' }),
    across: -40,
    down: -90,
  },
};
