// The heads of towers at their three levels. Those that turn are seen from above, facing right.

import { line, nearest, oval, type Pen, placed, ring, shape, times } from '../../../kit/index.js';
import type { TowerKind } from '../rules/kinds.js';
import { coin } from './marks.js';
import {
  CREAM,
  disc,
  FLAME,
  gleam,
  GOLD,
  ICE,
  INK,
  IRON,
  JELLY,
  moulded,
  POISON,
  RED,
  rod,
  slab,
  STEEL,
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
  quake: '#c9853f',
  drum: JELLY,
  mint: '#7fd957',
};

/** One more of something for each rank, side by side. */
export function abreast(rank: number, apart: number, draw: (offset: number) => void): void {
  times(rank + 1, (index) => draw((index - rank / 2) * apart));
}

export function trim(rank: number): string {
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

export function crystal(pen: Pen, colour: string): void {
  moulded(pen, colour, 'M0 0-6-6-6-16 0-23 6-16 6-6Z');
  shape(pen, '#fffa', 'M0-22-5-16V-7L0-3Z');
}

function frost(pen: Pen, rank: number): void {
  const shard = (): void => crystal(pen, ICE);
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

function blade(pen: Pen, rank: number): void {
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

export function gem(pen: Pen, colour: string): void {
  moulded(pen, colour, 'M0-11 8 0 0 10-8 0Z');
  shape(pen, '#fff9', 'M0-10-7 0H0ZM0 0H7L0 4Z');
}

function prism(pen: Pen, rank: number): void {
  rod(pen, trim(rank), 2.4, 'M-10-5Q-10 4 0 4T10-5');
  const pink = (): void => gem(pen, COLOURS.prism);
  times(2 * rank, (moon) => placed(pen, moon % 2 ? 14 : -14, moon > 1 ? -17 : -8, pink, 0, 0.4));
  placed(pen, 0, -9, pink, 0, 0.95 + 0.1 * rank);
}

function quake(pen: Pen, rank: number, colour = IRON): void {
  const half = 9 + 1.5 * rank;
  rod(pen, trim(rank), 2.4, `M${-half - 2} 3V-18H${half + 2}V3`);
  rod(pen, STEEL, 2, 'M0-21V-8');
  moulded(pen, colour, `M${3 - half}-13H${half - 3}L${half} 1H${-half}Z`);
  abreast(rank, 5, (x) => line(pen, GOLD, 1.6, `M${x + 1}-9l-2 3 2 3`));
}

function drum(pen: Pen, rank: number): void {
  const half = 10 + 1.5 * rank;
  moulded(pen, RED, `M${-half}-9V0a${half} 5 0 0 0 ${2 * half} 0V-9Z`);
  line(pen, rank ? trim(rank) : CREAM, 1.4, 'M-9-5l3 7 3-6 3 7 3-7 3 6 3-7');
  moulded(pen, CREAM, disc(0, -9, half, 5));
  for (const side of rank ? [-1, 1] : [1]) {
    rod(pen, WOOD, 1.2, `M${15 * side}-21 ${6 * side}-14`);
    moulded(pen, WHITE, disc(5 * side, -14, 2.6));
  }
}

function mint(pen: Pen, rank: number): void {
  abreast(rank, 10, (x) =>
    times(x ? 2 : 3, (layer) => moulded(pen, GOLD, slab(x - 6, -2 - 4 * layer, 12, 6))),
  );
  placed(pen, 0, -12 - rank, () => coin.paint(pen, 0), 0, 0.5);
}

export const HEADS = { arrow, cannon, frost, spark, venom, lance, blade, sniper, prism, quake, drum, mint };
