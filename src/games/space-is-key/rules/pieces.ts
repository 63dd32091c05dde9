// What rows are made of. Places are pixels from the edge at which the square enters, and up from the floor.

export const ROW = { length: 550, height: 100 };
export const ROWS_PER_STAGE = 3;
/** The side of the square. */
export const SQUARE = 20;

/** Every kind that `levels` can name. An edition's table says which of them it has, and what each does. */
export const KINDS = [
  'block',
  'roof',
  'pop',
  'drop',
  'lift',
  'charge',
  'flee',
  'bounce',
  'spring',
  'fast',
  'slow',
  'flip',
  'shrink',
] as const;
export type Kind = (typeof KINDS)[number];

export interface Piece {
  readonly kind: Kind;
  /** The near edge. A block that moves is here as the square passes it. */
  readonly x: number;
  readonly width: number;
  readonly height: number;
}

export type Row = readonly Piece[];

const ZONES = ['fast', 'slow', 'flip', 'shrink'] as const;
export type Zone = (typeof ZONES)[number];

/** Whether pieces of this kind are stretches of the row in which the square behaves differently. */
export function isZone(kind: Kind): kind is Zone {
  return ZONES.some((zone) => zone === kind);
}

/** Whether pieces of this kind stand in the square's way. Only these have a height of their own. */
export function isBlock(kind: Kind): boolean {
  return kind !== 'spring' && !isZone(kind);
}

/** A piece of its kind's usual size. A zone runs to the end of the row. */
export function usualPiece(kind: Kind, x: number): Piece {
  if (isZone(kind)) return { kind, x, width: ROW.length - x, height: ROW.height };
  if (kind === 'spring') return { kind, x, width: 24, height: 10 };
  return kind === 'roof' ? { kind, x, width: 60, height: 70 } : { kind, x, width: 20, height: 20 };
}

/** The piece at another place. A zone that runs to the end of the row goes on doing so. */
export function movedTo(piece: Piece, x: number): Piece {
  const toEnd = isZone(piece.kind) && piece.x + piece.width === ROW.length;
  return { ...piece, x, width: toEnd ? ROW.length - x : piece.width };
}
