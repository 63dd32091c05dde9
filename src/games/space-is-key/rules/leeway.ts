// How the seed moves a built-in row.

import { times } from '../../../kit/rules.js';
import { movedTo, type Row } from './pieces.js';

/** Rows move in steps of this many pixels, which leaves few enough layouts to prove every one. */
const STEP = 5;

/** The steps by which a row's pieces may move together. It keeps its jumps, and its timing window to a tick. */
export type Leeway = readonly [least: number, most: number];

/** Each move that the leeway allows, in pixels. */
export function shiftsWithin([least, most]: Leeway): number[] {
  return times(most - least + 1, (step) => (least + step) * STEP);
}

export function shifted(row: Row, shift: number): Row {
  return row.map((piece) => movedTo(piece, piece.x + shift));
}
