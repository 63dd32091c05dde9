// The rows of `levels` while they are being laid out, when some may be mistyped.
import { clamp } from '../../src/engine/maths.js';
import { fold } from '../../src/engine/typed-text.js';
import {
  LevelsError,
  LIMITS,
  readLevels,
  ROW_BREAK,
  writeLevels,
} from '../../src/games/space-is-key/rules/notation.js';
import {
  isBlock,
  isZone,
  type Kind,
  movedTo,
  type Piece,
  ROW,
  type Row,
  usualPiece,
} from '../../src/games/space-is-key/rules/pieces.js';

export const EMPTY = writeLevels([[]]);

/** How far after the last piece a new one goes: room to land and jump again. */
const SPACING = 180;

export function rowTexts(text: string): string[] {
  return fold(text)
    .split(ROW_BREAK)
    .map((row) => row.trim())
    .filter(Boolean);
}

/** Reads one row's text by itself, so that a mistake in it hides no other row. */
export function readDraft(text: string): Row | LevelsError {
  try {
    return readLevels(text)[0] ?? [];
  } catch (error) {
    if (error instanceof LevelsError) return error;
    throw error;
  }
}

/** The nearest piece that the notation allows, with its size kept before its place. */
export function fitted({ kind, x, width, height }: Piece): Piece {
  const side = (length: number, most: number): number => clamp(Math.round(length), LIMITS.smallestSide, most);
  const across = side(width, ROW.length);
  return {
    kind,
    x: clamp(Math.round(x), 0, ROW.length - across),
    width: across,
    height: isBlock(kind) ? side(height, ROW.height) : usualPiece(kind, x).height,
  };
}

export function moved(piece: Piece, by: number): Piece {
  return fitted(movedTo(piece, Math.max(0, piece.x + by)));
}

/**
 * Where to add a piece so that it lies on no other: a jump after the last, or else in the middle of the widest gap.
 * Zones may overlap, so they only keep clear of each other's near edges.
 */
export function freePlace(row: Row, kind: Kind): number | undefined {
  const widthOf = (piece: Piece): number => (isZone(kind) ? LIMITS.smallestSide : piece.width);
  const width = widthOf(usualPiece(kind, 0));
  const others = row.filter((piece) => isZone(piece.kind) === isZone(kind)).sort((a, b) => a.x - b.x);
  let widest = { from: 0, length: 0 };
  let end = 0;
  for (const piece of [...others, undefined]) {
    const length = (piece?.x ?? ROW.length) - end;
    if (length >= widest.length) widest = { from: end, length };
    if (piece) end = Math.max(end, piece.x + widthOf(piece));
  }
  const next = (others.at(-1)?.x ?? 0) + SPACING;
  if (next >= end && next + width <= ROW.length) return next;
  return widest.length < width ? undefined : Math.floor(widest.from + (widest.length - width) / 2);
}

/** Moves the piece's free corner right and down the screen. That is its lower corner if it hangs. */
export function stretched(piece: Piece, right: number, down: number): Piece {
  const width = Math.min(piece.width + right, ROW.length - piece.x);
  return fitted({ ...piece, width, height: piece.height + (piece.kind === 'roof' ? down : -down) });
}
