import { art, line, placed, shadow, shape, starPath, TURN } from '../../../kit/index.js';
import { CREAM, GOLD, INK, SHADE } from './palette.js';

const POINTS = 5;

/** The collectible: a star of folded foil. */
export const star = art(
  38,
  38,
  (pen) => {
    const outline = starPath(POINTS, 13.5, 6.8);
    shadow(pen, SHADE, 2, 0.5, 1);
    line(pen, CREAM, 6, outline);
    shadow(pen);
    line(pen, INK, 3, outline);
    shape(pen, GOLD, outline);
    for (let point = 0; point < POINTS; point++) {
      placed(pen, 0, 0, () => shape(pen, '#ee8f1c', 'M0 0V-13.5l4 8z'), (point * TURN) / POINTS);
    }
  },
  { role: 'collectible', part: 'pickup' },
);
