import type { Point, Size } from '../engine/geometry.js';

/** What a canvas shows, in field pixels. It is the field, and under `fit="fill"` more on two sides. */
export interface ViewBounds extends Size {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const CENTRE: Point = { x: 0.5, y: 0.5 };
/** Spare room of fewer pixels than this comes from rounding a box of the field's own shape. */
const ROUNDING = 3;

/**
 * The least view that holds the whole field and has the shape of `box`. `anchor` is the share of the spare room
 * that goes to the field's left and above it.
 */
export function viewAround(field: Size, box = field, anchor = CENTRE): ViewBounds {
  const scale = Math.min(box.width / field.width, box.height / field.height);
  const extent = (side: keyof Size): number =>
    box[side] - field[side] * scale < ROUNDING ? field[side] : box[side] / scale;
  const [width, height] = [extent('width'), extent('height')];
  const left = (field.width - width) * anchor.x;
  const top = (field.height - height) * anchor.y;
  return { left, top, width, height, right: left + width, bottom: top + height };
}
