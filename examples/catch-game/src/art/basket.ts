import { art, fade, line, oval, type Pen, shape } from 'arcade-elements/kit';
import { CREAM, INK, RED, WICKER } from './colours.js';
import { outlined } from './things.js';

/** The basket's variants. */
export const MOODS = { calm: 0, glad: 1, hurt: 2 };

const BODY = 'M-43-18H43L36 16Q34 26 22 26H-22Q-34 26-36 16Z';

function face(pen: Pen, mood: number): void {
  for (const x of [-24, 24]) oval(pen, `${RED}77`, x, 10, 6, 4);
  if (mood === MOODS.hurt) line(pen, INK, 3, 'M-18-2l8 8m0-8l-8 8M18-2l-8 8m0-8l8 8M-6 17q6-6 12 0');
  else if (mood === MOODS.glad) {
    line(pen, INK, 3, 'M-19 4q5-8 10 0M19 4q-5-8-10 0');
    shape(pen, INK, 'M-8 8H8Q7 19 0 19T-8 8');
    oval(pen, RED, 0, 16, 4, 2.4);
  } else {
    for (const x of [-14, 14]) {
      oval(pen, INK, x, 2, 4.4, 5.6);
      oval(pen, CREAM, x - 1.2, 0, 1.7);
    }
    line(pen, INK, 3, 'M-6 11q6 6 12 0');
  }
}

function paint(pen: Pen, mood: number): void {
  outlined(pen, fade(pen, -18, 26, '#f2be70', WICKER, '#d08842'), BODY);
  line(pen, '#a8642f55', 2, 'M-40-5H40M-38 7h14M38 7H24M-33 19H33M-30-14l4 39M30-14l-4 39M-10-14v9M10-14v9');
  outlined(pen, '#f7d08a', 'M-43-25H43a5 5 0 0 1 0 11H-43a5 5 0 0 1 0-11Z');
  for (let x = -40; x <= 40; x += 10) line(pen, '#d08842', 2, `M${x + 2}-24l-4 9`);
  face(pen, mood);
}

export const basket = art(104, 60, paint, { role: 'basket', part: 'player' });
export const shade = art(96, 16, (pen) => oval(pen, '#10203040', 0, 0, 48, 8), { part: 'fixed' });
