// What a poster shows around the field, where the view has room: the square, huge, tumbling past.

import { box, oval, type Pen, placed, TURN, type ViewBounds } from '../../kit/index.js';
import type { Inks } from './inks.js';
import { FIELD } from './layout.js';

/** From the field's edge to the first giant's centre, and from each to the next. */
const GAP = 150;
const PITCH = 270;

/** A square with sides of 20. `gaze` is 1 to look right, and -1 left. */
function paintGiant(pen: Pen, { paper, tint }: Inks, gaze: number): void {
  box(pen, paper, -11.2, -11.2, 22.4, 22.4, 3.6);
  box(pen, tint, -10, -10, 20, 20, 2.6);
  for (const side of [-3.4, 3.4]) oval(pen, paper, 2.6 * gaze + side, -1.6, 1.8, 3.3);
}

export function* paintMargins(pen: Pen, inks: Inks, stage: number, view: ViewBounds): Iterable<void> {
  const wide = view.left < view.top;
  const room = -Math.min(view.left, view.top);
  for (let index = 0; index * PITCH < room; index++) {
    for (const side of [-1, 1]) {
      const phase = 2.4 * (index + stage) + side;
      const away = GAP + index * PITCH;
      const x = FIELD.width / 2 + (wide ? side * (FIELD.width / 2 + away) : 150 * Math.sin(phase));
      const y = FIELD.height / 2 + (wide ? 50 * Math.sin(phase) : side * (FIELD.height / 2 + away));
      // Each watches the field.
      const gaze = x < FIELD.width / 2 ? 1 : -1;
      const tilt = (TURN / 14) * Math.cos(phase);
      placed(pen, x, y, () => paintGiant(pen, inks, gaze), tilt, 7.5 + Math.cos(3 * phase));
      yield;
    }
  }
}
