import {
  art,
  fade,
  glow,
  line,
  oval,
  placed,
  ring,
  shadow,
  shape,
  slowArt,
  starPath,
} from '../../../kit/index.js';
import { type Blueprint, flame, paintCraft } from './craft.js';
import { CYAN, INK, WHITE } from './palette.js';

const fighter: Blueprint = {
  livery: CYAN,
  length: 30,
  wings: 'M0-12L8-5 19 6 20-5 23 3V18L18 14 10 13 8 19H3L0 15',
  panels: 'M8-2L20 9V13L9 9Z',
  hull: 'M0-25Q4-19 5-8L9 2 8 17H4L3 12H0M20-4L22.5 3V16L20 13Z',
  seams: 'M4 6V12M4 6L8.5 4',
  lamps: [],
};

/** How many variants the ship has on each side of level flight. */
export const BANKS = 3;

/** The variants run from banking left to banking right. */
export const SHIP = slowArt(
  60,
  62,
  function* (pen, variant) {
    const bank = variant / BANKS - 1;
    pen.transform(1 - 0.2 * Math.abs(bank), 0.13 * bank, 0, 1, 0, 0);
    yield* paintCraft(pen, fighter, false);
    shape(pen, fade(pen, -18, -4, CYAN.neon, CYAN.deep, INK), 'M0-18Q4-11 2.5-5H-2.5Q-4-11 0-18');
  },
  { role: 'ship', part: 'player' },
);

/** Marks the only part of the ship that can be hit. */
export const HEART = art(16, 16, (pen) => {
  // The dark socket sets it off from the pale hull.
  oval(pen, CYAN.neon, 0, 0, 7.4);
  oval(pen, INK, 0, 0, 6.4);
  oval(pen, WHITE, 0, 0, 3.6);
});

export const FLICKERS = 4;
/** How far behind the ship's centre its engines are. */
export const TAIL = 18;

/** Centred on the ship's tail. */
export const EXHAUST = art(26, 64, (pen, variant) => {
  for (const x of [-5.5, 5.5]) flame(pen, CYAN, x, 3, 4.5, 15 + 2 * variant);
});

const HERO_SCALE = 1.9;

/** The ship as the title screen shows it. */
export const HERO = slowArt(
  120,
  170,
  function* (pen) {
    pen.scale(HERO_SCALE, HERO_SCALE);
    placed(pen, 0, TAIL, () => EXHAUST.paint(pen, 0));
    yield* SHIP.steps?.(pen, BANKS) ?? [];
  },
  { role: 'ship', part: 'player' },
);

export const MUZZLE_VARIANTS = 7;

/** It shrinks from one volley to the next. */
export const MUZZLE = art(36, 36, (pen, variant) => {
  const radius = 17 - 2 * variant;
  glow(pen, 0, 0, radius, `${CYAN.pale}dd`, `${CYAN.neon}55`, `${CYAN.neon}00`);
  shape(pen, WHITE, starPath(4, radius * 0.7, 2));
});

export const SHIELD = art(76, 76, (pen) => {
  const { neon, pale } = CYAN;
  glow(pen, 0, 0, 31, `${neon}00`, `${neon}00`, `${neon}18`, `${neon}77`);
  shadow(pen, neon, 5);
  ring(pen, pale, 1.2, 0, 0, 31);
  line(pen, WHITE, 2, 'M-24-12A27 27 0 0 1-10-25');
});

export const MISSILE = art(
  10,
  40,
  (pen) => {
    shape(
      pen,
      fade(pen, -18, 20, CYAN.neon, `${CYAN.deep}99`, `${CYAN.deep}00`),
      'M0-20Q8-12 0 20-8-12 0-20',
    );
    shape(pen, fade(pen, -16, 10, WHITE, `${CYAN.pale}00`), 'M0-18Q3.5-12 0 10-3.5-12 0-18');
  },
  { role: 'missile', angles: 126 },
);

/** The variant is the weapon level less one, and thickens it. */
export const RAIL = art(
  30,
  96,
  (pen, level) => {
    const bolt = (width: number): string => `M0-48Q${width}-34 0 48Q${-width}-34 0-48`;
    const { pale, neon, deep } = CYAN;
    shape(pen, fade(pen, -44, 48, neon, `${deep}aa`, `${deep}00`), bolt(12 + 4 * level));
    shape(pen, fade(pen, -30, 44, WHITE, `${pale}00`), bolt(5 + 2 * level));
    for (let wake = 0; wake <= level; wake++) {
      const [out, y] = [13 - 2 * wake, 13 * wake - 22];
      line(pen, `${pale}aa`, 1.4, `M${-out} ${y}Q0 ${y - 14} ${out} ${y}`);
    }
  },
  { role: 'rail' },
);

export const SEEKER = art(
  14,
  40,
  (pen) => {
    flame(pen, CYAN, 0, -1, 4.5, 16);
    shape(pen, CYAN.neon, 'M0-10L6 2H-6Z');
    shape(pen, WHITE, 'M0-15Q3.5-11 2.5 0H-2.5Q-3.5-11 0-15');
  },
  { role: 'seeker', angles: 48 },
);
