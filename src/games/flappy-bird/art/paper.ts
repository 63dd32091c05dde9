import { art, type Art, nearest, type Pen } from '../../../kit/index.js';
import { type Daylight, DAYLIGHTS } from './palette.js';

/** Art with a variant for each time of day, drawn from its top left corner. */
export function paper(
  width: number,
  height: number,
  paint: (pen: Pen, light: Daylight, time: number) => void,
  options?: Partial<Art>,
): Art {
  const fromCorner = (pen: Pen, time: number): void => {
    pen.translate(-width / 2, -height / 2);
    paint(pen, nearest(DAYLIGHTS, time), time);
  };
  return art(width, height, fromCorner, options);
}
