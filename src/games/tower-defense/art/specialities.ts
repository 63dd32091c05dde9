// The heads of towers that have specialised.

import { line, oval, type Pen, placed, ring, shape, starPath, times, TURN } from '../../../kit/index.js';
import type { Speciality } from '../rules/kinds.js';
import { abreast, crystal, gem, HEADS } from './heads.js';
import { coin, crosshair, gift, snowflake } from './marks.js';
import {
  CREAM,
  disc,
  FLAME,
  gleam,
  GOLD,
  GREEN,
  ICE,
  INK,
  IRON,
  moulded,
  POISON,
  RED,
  rod,
  slab,
  STEEL,
  WHITE,
  WOOD,
} from './materials.js';

const BLUE = '#4d7cf5';

/** Draws something `count` times, fanned out around the origin by `angle` each. */
function fan(pen: Pen, count: number, angle: number, draw: (index: number) => void): void {
  times(count, (index) => placed(pen, 0, 0, () => draw(index), (index - (count - 1) / 2) * angle));
}

export const SPECIAL_HEADS: Readonly<Record<Speciality, (pen: Pen) => void>> = {
  repeater(pen) {
    abreast(2, 5, (y) => rod(pen, STEEL, 2.4, `M0 ${y}H23`));
    rod(pen, GOLD, 3, 'M16-7V7');
    moulded(pen, RED, slab(-16, -9, 23, 18));
    moulded(pen, GOLD, starPath(8, 8, 6));
  },
  volley: (pen) => fan(pen, 3, 0.75, () => placed(pen, 7, 0, () => HEADS.arrow(pen, 0), 0, 0.85)),
  mortar(pen) {
    moulded(pen, GOLD, slab(-11, -18, 14, 36));
    moulded(pen, IRON, disc(-2, 0, 17, 15));
    moulded(pen, FLAME, disc(7, 0, 11, 13));
    oval(pen, INK, 8, 0, 7, 9);
  },
  flak(pen) {
    moulded(pen, IRON, slab(-16, -13, 20, 26));
    abreast(2, 11, (y) => {
      moulded(pen, RED, `M13 ${y - 4}q8 0 11 4-3 4-11 4Z`);
      moulded(pen, WHITE, slab(-9, y - 4, 23, 8));
    });
  },
  blizzard(pen) {
    HEADS.frost(pen, 0);
    placed(pen, 0, -13, () => fan(pen, 6, TURN / 6, () => rod(pen, WHITE, 2, 'M0 0V-14M-4-12 0-8 4-12')));
    placed(pen, 0, -13, () => snowflake.paint(pen, 0));
  },
  deepfreeze(pen) {
    fan(pen, 2, 1.7, () => crystal(pen, ICE));
    placed(pen, 0, 7, () => crystal(pen, BLUE), 0, 1.5);
  },
  storm(pen) {
    HEADS.spark(pen, 1);
    moulded(pen, '#7c86b8', 'M-14-12C-24-13-21-24-12-22-9-31 6-31 9-23 21-26 24-12 13-12Z');
    for (const x of [-14, 14]) rod(pen, GOLD, 1.4, `M${x}-10l-2 5h4l-2 5`);
  },
  thunder(pen) {
    HEADS.spark(pen, 0);
    moulded(pen, GOLD, 'M-3-28H11L4-17h9L-6 2-1-11h-9Z');
  },
  plague(pen) {
    moulded(pen, GOLD, 'M5-5h10l9-7v24l-9-7H5Z');
    moulded(pen, IRON, disc(-4, 0, 15));
    oval(pen, POISON, -4, 0, 11);
    shape(pen, INK, disc(-2, -4, 3) + disc(-2, 4, 3) + disc(-9, 0, 1.6));
  },
  acid(pen) {
    fan(pen, 3, 0.6, () => rod(pen, POISON, 3, 'M0 0H21'));
    moulded(pen, '#e4ff5a', 'M10-5V5L-16 14Q-20 0-16-14Z');
    ring(pen, WHITE, 1.4, -8, -3, 3);
  },
  ballista(pen) {
    line(pen, INK, 1.4, 'M-2-20-20 0-2 20');
    rod(pen, BLUE, 5, 'M-2-19Q19 0-2 19');
    rod(pen, GOLD, 4, 'M-22 0H12');
    moulded(pen, WHITE, 'M26 0 11-7 13 0 11 7Z');
  },
  ram(pen) {
    moulded(pen, WOOD, slab(-21, -7, 34, 14));
    line(pen, GOLD, 3, 'M-13-6V6M-4-6V6');
    for (const side of [-1, 1]) rod(pen, CREAM, 3.4, `M14 0c4 ${20 * side}-16 ${20 * side}-9 ${9 * side}`);
    moulded(pen, STEEL, slab(9, -8, 15, 16));
  },
  reaper(pen) {
    fan(pen, 2, TURN / 2, () => moulded(pen, STEEL, 'M0-3H13Q14-12 2-19 25-16 20 3H0Z'));
    moulded(pen, RED, disc(0, 0, 6));
  },
  whirlwind: (pen) => fan(pen, 3, TURN / 3, () => placed(pen, 10, 0, () => HEADS.blade(pen, 1), 0, 0.75)),
  slayer(pen) {
    rod(pen, GOLD, 5, 'M0 0H22');
    moulded(pen, IRON, slab(18, -6, 7, 12));
    moulded(pen, RED, 'M9-5-2-8-12-18-11-6-21 0-11 6-12 18-2 8 9 5Z');
    oval(pen, INK, -3, 0, 3.5);
  },
  spotter(pen) {
    abreast(1, 13, (y) => moulded(pen, STEEL, `M-6 ${y - 3}l28-3v12l-28-3Z`));
    moulded(pen, GREEN, disc(-7, 0, 13));
    placed(pen, -7, 0, () => crosshair.paint(pen, 0), 0, 0.45);
  },
  sunbeam(pen) {
    rod(pen, GOLD, 2.4, 'M-12-5Q-12 4 0 4T12-5');
    placed(pen, 0, -13, () => moulded(pen, FLAME, starPath(10, 15, 10)));
    moulded(pen, GOLD, disc(0, -13, 8));
    gleam(pen, -3, -16);
  },
  rainbow(pen) {
    [RED, GOLD, GREEN, BLUE].forEach((colour, band) =>
      rod(pen, colour, 3, `M${3 * band - 21} 0a${21 - 3 * band} ${25 - 3 * band} 0 0 1 ${42 - 6 * band} 0`),
    );
    placed(pen, 0, -4, () => gem(pen, WHITE));
  },
  tremor: (pen) =>
    abreast(1, 21, (x) => placed(pen, x, 1, () => HEADS.quake(pen, 1, BLUE), 0, x < 0 ? 0.85 : 1.1)),
  magma(pen) {
    placed(pen, 0, -15, () => moulded(pen, FLAME, starPath(7, 14, 8)));
    HEADS.quake(pen, 2, RED);
  },
  anthem(pen) {
    fan(pen, 3, 0.75, () => moulded(pen, GOLD, 'M-2-4Q-2-20-8-26H8Q2-20 2-4Z'));
    placed(pen, 0, 2, () => HEADS.drum(pen, 0), 0, 0.9);
  },
  aegis(pen) {
    moulded(pen, BLUE, 'M-15-23 0-28 15-23Q16-2 0 6-16-2-15-23Z');
    placed(pen, 0, -12, () => moulded(pen, GOLD, starPath(4, 10, 4)));
  },
  bank(pen) {
    for (const x of [-11, 0, 11]) rod(pen, WHITE, 4, `M${x}-12V1`);
    moulded(pen, CREAM, 'M-19-12 0-27 19-12ZM-17 1H17V5H-17Z');
    placed(pen, 0, -17, () => coin.paint(pen, 0), 0, 0.3);
  },
  toll(pen) {
    rod(pen, WHITE, 4, 'M-14-4 20-24');
    line(pen, RED, 4, 'M-6-8.7l4-2.4M8-17l4-2.3');
    rod(pen, IRON, 5, 'M-14-8V3');
    placed(pen, 5, -3, () => gift.paint(pen, 0), 0, 0.5);
  },
};
