import {
  art,
  type Art,
  cycle,
  glow,
  type Ink,
  line,
  oval,
  type Painter,
  type Pen,
  shape,
  starPath,
} from 'arcade-elements/kit';
import type { Thing } from '../rules/world.js';
import { CREAM, GOLD, INK, IRON, LEAF, RED, THORN } from './colours.js';

const SIZE = 54;

export function outlined(pen: Pen, ink: Ink, path: string): void {
  line(pen, INK, 5, path);
  shape(pen, ink, path);
}

function disc(radius: number, x = 0, y = 0): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
}

/** An outlined shape, lit from the upper left. */
function solid(pen: Pen, colour: string, shade: string, path: string): void {
  outlined(pen, shade, path);
  pen.save();
  pen.clip(new Path2D(path));
  oval(pen, colour, -5, -6, 21, 24);
  pen.restore();
}

function fruit(role: string, colour: string, shade: string, path: string): Art {
  const paint = (pen: Pen): void => {
    line(pen, INK, 3.5, 'M0-12Q0-20-3-24');
    solid(pen, colour, shade, path);
    outlined(pen, LEAF, 'M2-17Q5-25 15-22 12-14 2-17Z');
    oval(pen, '#ffffffaa', -9, 1, 2.6, 5, 0.4);
  };
  return art(SIZE, SIZE, paint, { role, part: 'pickup' });
}

function scowl(pen: Pen): void {
  shape(pen, CREAM, 'M-11-2l9 4q-1 6-5 5t-4-9M11-2l-9 4q1 6 5 5t4-9');
  for (const x of [-5, 5]) oval(pen, INK, x, 3.4, 1.7);
  line(pen, CREAM, 1.8, 'M-4 13q4-3 8 0');
}

function paintBomb(pen: Pen): void {
  line(pen, INK, 3, 'M4-14Q7-23 15-19');
  outlined(pen, IRON, 'M-1-17l9 2-2 7-9-2Z');
  solid(pen, IRON, '#2d2942', disc(18, 0, 5));
  scowl(pen);
  pen.translate(17, -18);
  shape(pen, RED, starPath(6, 8, 4));
  oval(pen, GOLD, 0, 0, 3);
}

function paintBurr(pen: Pen): void {
  solid(pen, THORN, '#63338f', starPath(11, 24, 15));
  pen.translate(0, -3);
  scowl(pen);
}

function paintBonus(pen: Pen): void {
  solid(pen, GOLD, '#f5a11c', starPath(5, 24, 14));
  for (const x of [-5, 5]) oval(pen, INK, x, -1, 1.8, 2.8);
  line(pen, INK, 1.8, 'M-4 5q4 4 8 0');
}

/** Each is a `sprite-ROLE`. */
export const THINGS = {
  good1: fruit('good1', RED, '#c22b3d', 'M0-11C12-20 23-8 20 5S8 25 0 21C-8 25-17 18-20 5S-12-20 0-11Z'),
  good2: fruit(
    'good2',
    '#cfe04a',
    '#9cbb34',
    'M0-16C9-16 7-6 13 1 22 13 12 23 0 23S-22 13-13 1C-7-6-9-16 0-16Z',
  ),
  good3: fruit('good3', '#ff9d26', '#ec7418', disc(19, 0, 4)),
  good4: fruit(
    'good4',
    '#ffa7a0',
    '#f2708a',
    'M0-12C14-20 24-4 19 8Q14 19 0 24-14 19-19 8C-24-4-14-20 0-12Z',
  ),
  bonus: art(SIZE, SIZE, paintBonus, { role: 'bonus', part: 'pickup' }),
  bad1: art(SIZE, SIZE, paintBomb, { role: 'bad1', part: 'obstacle' }),
  bad2: art(SIZE, SIZE, paintBurr, { role: 'bad2', part: 'obstacle' }),
};

const VARIETIES = {
  good: [THINGS.good1, THINGS.good2, THINGS.good3, THINGS.good4],
  bonus: [THINGS.bonus],
  bad: [THINGS.bad1, THINGS.bad2],
};

/** A shop that gives pictures for only some varieties sees just those, and none of the fruit. */
export function varietiesOf(painter: Painter, kind: Thing['kind']): Art[] {
  const replaced = VARIETIES[kind].filter(({ role = '' }) => painter.pictures.has(role));
  return replaced.length ? replaced : VARIETIES[kind];
}

export function artOf(painter: Painter, { kind, variety }: Thing): Art {
  return cycle(varietiesOf(painter, kind), variety);
}

function halo(colour: string): Art {
  return art(92, 92, (pen) => glow(pen, 0, 0, 46, colour, `${colour}99`, `${colour}00`), { part: 'fixed' });
}

/** They tell bad from good whatever the pictures are. */
export const HALOS = { good: undefined, bonus: halo('#fff3a6'), bad: halo('#ff2846') };

export const juice = art(10, 10, (pen) => oval(pen, CREAM, 0, 0, 4));
export const spark = art(16, 16, (pen) => shape(pen, GOLD, starPath(4, 8, 3)), { part: 'fixed' });
export const smoke = art(30, 30, (pen, step) => oval(pen, `${CREAM}bb`, 0, 0, 14 - 2.5 * step));
