// A tower is a plinth that grows with its rank, and a head. Heads that turn are seen from above, facing right.

import {
  art,
  type Art,
  line,
  nearest,
  oval,
  type Pen,
  placed,
  ring,
  shape,
  starPath,
  times,
} from '../../../kit/index.js';
import type { TowerKind } from '../rules/kinds.js';
import { perKind } from './per-kind.js';
import {
  CREAM,
  disc,
  FLAME,
  gleam,
  GOLD,
  ICE,
  INK,
  IRON,
  POISON,
  RED,
  rod,
  SHADOW,
  slab,
  STEEL,
  moulded,
  WHITE,
  WOOD,
} from './materials.js';

export const COLOURS: Readonly<Record<TowerKind, string>> = {
  arrow: RED,
  cannon: FLAME,
  frost: '#4fc3f7',
  spark: '#ffe14d',
  venom: '#7446b8',
  lance: '#4d7cf5',
  blade: '#25cdb4',
  sniper: '#2f8f55',
  prism: '#e668f5',
};

export const HEAD_SIZE = { width: 58, height: 60 };
const HEAD_ANGLES = 24;
/** Where a head points before its first shot. */
export const RESTING_ANGLE = -0.5;

/** One more of something for each rank, side by side. */
function abreast(rank: number, apart: number, draw: (offset: number) => void): void {
  times(rank + 1, (index) => draw((index - rank / 2) * apart));
}

function trim(rank: number): string {
  return nearest([WOOD, STEEL, GOLD], rank);
}

function arrow(pen: Pen, rank: number): void {
  const span = 11 + 2 * rank;
  line(pen, INK, 1.2, `M3 ${-span}-9 0 3 ${span}`);
  moulded(pen, RED, slab(-14, -4 - rank, 24, 8 + 2 * rank));
  rod(pen, trim(rank), 3, `M3 ${-span}Q16 0 3 ${span}`);
  abreast(rank, 5, (y) => {
    line(pen, CREAM, 1.6, `M-7 ${y}H14`);
    moulded(pen, WHITE, `M14 ${y - 2}l5 2-5 2Z`);
  });
}

function cannon(pen: Pen, rank: number): void {
  const bore = 6 + 1.5 * rank;
  moulded(pen, WOOD, slab(-10, -bore - 5, 15, 2 * bore + 10));
  moulded(
    pen,
    IRON,
    `M${14 + rank} ${1 - bore}-6 ${-bore - 1}C-19 ${-bore}-19 ${bore}-6 ${bore + 1}L${14 + rank} ${bore - 1}Z`,
  );
  moulded(pen, rank ? trim(rank) : IRON, slab(11 + 2 * rank, -bore - 1, 6, 2 * bore + 2));
  times(rank, (band) => line(pen, trim(rank), 2.2, `M${3 - 7 * band} ${0.5 - bore}V${bore - 0.5}`));
  gleam(pen, -8, -3);
}

function frost(pen: Pen, rank: number): void {
  const shard = (): void => {
    moulded(pen, ICE, 'M0 0-6-6-6-16 0-23 6-16 6-6Z');
    shape(pen, '#fffa', 'M0-22-5-16V-7L0-3Z');
  };
  for (let pair = rank + 1; pair > 0; pair--) {
    for (const side of [-1, 1])
      placed(pen, side * 3, 5, shard, side * (0.2 + 0.36 * pair), 0.5 + 0.13 * (rank + 1 - pair));
  }
  placed(pen, 0, 6, shard, 0, 0.9 + 0.11 * rank);
}

function spark(pen: Pen, rank: number): void {
  const top = -8 - 2.5 * rank;
  rod(pen, IRON, 4, `M0 3V${top}`);
  times(rank + 1, (coil) => moulded(pen, '#e58a4e', disc(0, 2 - 4.5 * coil, 9 + rank - 1.5 * coil, 3)));
  moulded(pen, COLOURS.spark, disc(0, top, 7 + rank / 2));
  shape(pen, INK, `M2 ${top - 5.5}l-6 6.5h3l-1 4.5 6-6.5H1Z`);
}

function venom(pen: Pen, rank: number): void {
  abreast(Math.floor(rank / 2), 9, (y) => moulded(pen, '#a876ff', `M2 ${y - 3}h9l7-3v12l-7-3H2Z`));
  if (rank) for (const side of [-1, 1]) moulded(pen, trim(rank), disc(-9, side * 9, 4.5));
  moulded(pen, '#a876ff', disc(-3, 0, 10 + rank));
  oval(pen, POISON, -3, 0, 7 + rank);
  ring(pen, WHITE, 1.2, -5, -2, 2.2);
  ring(pen, WHITE, 1, 0, 3, 1.4);
}

function lance(pen: Pen, rank: number): void {
  times(rank + 1, (fin) =>
    moulded(pen, ICE, `M${5 - 6 * fin} 0l-5-${13 - fin}h-6l3 ${13 - fin}-3 ${13 - fin}h6Z`),
  );
  rod(pen, rank ? trim(rank) : CREAM, 3 + rank / 2, 'M-17 0H10');
  moulded(pen, WHITE, `M22 0 8 ${-4 - rank} 10 0 8 ${4 + rank}Z`);
}

export function blade(pen: Pen, rank: number): void {
  const wings = 3 + rank;
  times(wings, (wing) =>
    placed(
      pen,
      0,
      0,
      () => moulded(pen, '#e6f3fa', 'M0-5Q12-9 14 5 8 0 0 4Z'),
      (wing * 2 * Math.PI) / wings,
      1 + 0.06 * rank,
    ),
  );
  moulded(pen, COLOURS.blade, disc(0, 0, 5.5));
  oval(pen, trim(rank), 0, 0, 2.2);
}

function sniper(pen: Pen, rank: number): void {
  rod(pen, IRON, 2.5 + rank / 2, `M0 0H${19 + rank / 2}`);
  times(rank, (band) => rod(pen, trim(rank), 2, `M${19 - 6 * band}-3v6`));
  moulded(pen, '#d9cf9a', `M7-4-4 ${-9 - rank}-${13 + rank}-6v12L-4 ${9 + rank} 7 4Z`);
  moulded(pen, trim(rank), disc(-4, 0, 5));
  oval(pen, RED, -4, 0, 2.6);
}

function prism(pen: Pen, rank: number): void {
  rod(pen, trim(rank), 2.4, 'M-10-5Q-10 4 0 4T10-5');
  const gem = (): void => {
    moulded(pen, COLOURS.prism, 'M0-11 8 0 0 10-8 0Z');
    shape(pen, '#fff9', 'M0-10-7 0H0ZM0 0H7L0 4Z');
  };
  times(2 * rank, (moon) => placed(pen, moon % 2 ? 14 : -14, moon > 1 ? -17 : -8, gem, 0, 0.4));
  placed(pen, 0, -9, gem, 0, 0.95 + 0.1 * rank);
}

const HEADS = { arrow, cannon, frost, spark, venom, lance, blade, sniper, prism };
const STANDING: readonly TowerKind[] = ['frost', 'spark', 'prism'];

export function turns(kind: TowerKind): boolean {
  return !STANDING.includes(kind);
}

/** How far above its tile's centre a tower's head sits. */
export function headHeight(rank: number): number {
  return 7 + 3.5 * rank;
}

/** One art for each rank, so that the angles of an outgrown rank can be freed. */
export const headArts = perKind((kind: TowerKind) =>
  times(3, (rank) =>
    art(
      HEAD_SIZE.width,
      turns(kind) ? 46 : HEAD_SIZE.height,
      (pen) => placed(pen, 0, 0, () => HEADS[kind](pen, rank), 0, 1.2),
      {
        role: kind,
        angles: turns(kind) ? HEAD_ANGLES : undefined,
      },
    ),
  ),
);

/** The variant is the rank. */
export const plinthArt = perKind((kind: TowerKind): Art =>
  art(54, 56, (pen, rank) => {
    const top = 2 - headHeight(rank);
    const deck = 13 + rank;
    const foot = 17.5 + 1.5 * rank;
    oval(pen, SHADOW, 3, 15, foot + 3, 10);
    moulded(pen, COLOURS[kind], `M${-deck} ${top}-${foot} 13a${foot} 9 0 0 0 ${2 * foot} 0L${deck} ${top}Z`);
    moulded(pen, trim(rank), disc(0, top + 3, deck + 2, 8.5));
    oval(pen, SHADOW, 0, top + 2, deck - 3, 5);
    abreast(rank, 10.5, (x) =>
      placed(pen, x, 15.5 - Math.abs(x) / 5, () => moulded(pen, WHITE, starPath(5, 5, 2.7)), 0, 0.8),
    );
  }),
);
