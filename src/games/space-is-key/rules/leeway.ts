// How the seed moves a built-in row.

import { times } from '../../../kit/rules.js';
import { movedTo, type Row } from './pieces.js';

/** Rows move by multiples of this many pixels, which leaves few enough layouts to prove every one. */
const STEP = 5;

/** The pixels by which a row's pieces may move together. It keeps its jumps, and its timing window to a tick. */
export type Leeway = readonly [least: number, most: number];

export function shiftsWithin([least, most]: Leeway): number[] {
  return times((most - least) / STEP + 1, (step) => least + step * STEP);
}

export function shifted(row: Row, shift: number): Row {
  return row.map((piece) => movedTo(piece, piece.x + shift));
}
