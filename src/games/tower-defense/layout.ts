import type { Point, Size } from '../../kit/index.js';
import { BOARD } from './rules/grid.js';

/** Where the board lies in the field, between the HUD's two bars. Upright, its rows and columns swap. */
export interface Layout {
  readonly field: Size;
  readonly upright: boolean;
  /** The height of the upper bar. */
  readonly top: number;
  readonly toField: (point: Point) => Point;
  readonly toBoard: (point: Point) => Point;
}

const WIDE_BARS = { top: 58, bottom: 70 };
const UPRIGHT_BARS = { top: 84, bottom: 100 };

export const WIDE: Layout = {
  field: { width: BOARD.width, height: BOARD.height + WIDE_BARS.top + WIDE_BARS.bottom },
  upright: false,
  top: WIDE_BARS.top,
  toField: ({ x, y }) => ({ x, y: y + WIDE_BARS.top }),
  toBoard: ({ x, y }) => ({ x, y: y - WIDE_BARS.top }),
};

export const UPRIGHT: Layout = {
  field: { width: BOARD.height, height: BOARD.width + UPRIGHT_BARS.top + UPRIGHT_BARS.bottom },
  upright: true,
  top: UPRIGHT_BARS.top,
  toField: ({ x, y }) => ({ x: y, y: x + UPRIGHT_BARS.top }),
  toBoard: ({ x, y }) => ({ x: y - UPRIGHT_BARS.top, y: x }),
};

export function layoutOf(field: Size): Layout {
  return field.width < field.height ? UPRIGHT : WIDE;
}
