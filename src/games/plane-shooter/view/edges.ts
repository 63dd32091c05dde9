import type { Painter } from '../../../kit/index.js';
import { CYAN, INK } from '../art/palette.js';
import { FIELD } from '../rules/world.js';

/** Where the view reaches past the field, marks the field's edges and keeps what `draw` draws inside them. */
export function withinField(painter: Painter, draw: () => void): void {
  const { left, top } = painter.view;
  const { width, height } = FIELD;
  if (left > -1 && top > -1) {
    draw();
    return;
  }
  const edge = `${CYAN.neon}88`;
  if (left < 0) {
    for (const x of [-1.5, width]) painter.rect(edge, x, 0, 1.5, height);
  } else {
    // The sky is baked darker at the sides. It scrolls, so above and below that has to be done here.
    for (const y of [top, height]) painter.rect(`${INK}66`, 0, y, width, -top);
    for (const y of [-1.5, height]) painter.rect(edge, 0, y, width, 1.5);
  }
  painter.clipped(0, 0, width, height, draw);
}
