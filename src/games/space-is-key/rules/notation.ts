// The `levels` notation: "block 200, block 380 w40 h10 / roof 250 w100". Rows are parted by slashes and
// pieces by commas. It holds nothing that an editor or WordPress rewrites.

import { fold, SettingError } from '../../../kit/rules.js';
import { isBlock, KINDS, type Piece, ROW, type Row, usualPiece } from './pieces.js';

export const LIMITS = { rows: 150, piecesPerRow: 12, characters: 40_000, smallestSide: 10 };

const EMPTY_ROW = 'empty';
export const ROW_BREAK = /[/;|\n]/;
/** A word and its number. Anything else up to the next separator is matched whole, to be refused. */
const TERM = /([a-z]+)[\s=:]*(\d+)(?:px)?(?![\d.])|[^\s,\u3001]+/g;
const SIDES = ['width', 'height'] as const;

/** A mistake in a row. `row` counts rows, and `position` counts the pieces in that row, both from 1. */
export class LevelsError extends SettingError {
  constructor(
    readonly row: number,
    readonly position: number,
    readonly problem: string,
  ) {
    super(`Row ${row}, position ${position}: ${problem}`);
  }
}

function misfit({ kind, x, width, height }: Piece): string | undefined {
  const { smallestSide } = LIMITS;
  if (x + Math.max(width, smallestSide) > ROW.length) return `it must end by ${ROW.length}.`;
  if (Math.min(width, height) < smallestSide) return `w and h must be at least ${smallestSide}.`;
  if (!isBlock(kind) && height !== usualPiece(kind, x).height) return `${kind} takes no h.`;
  return height > ROW.height ? `h must be at most ${ROW.height}.` : undefined;
}

function readRow(text: string, row: number): Row {
  const pieces: Piece[] = [];
  for (const [term, word, digits] of text.matchAll(TERM)) {
    const kind = KINDS.find((kind) => kind === word);
    const side = SIDES.find((side) => word === side || word === side[0]);
    const last = pieces.at(-1);
    if (kind) pieces.push(usualPiece(kind, Number(digits)));
    else if (side && last) pieces[pieces.length - 1] = { ...last, [side]: Number(digits) };
    else if (term !== EMPTY_ROW) {
      // What does not start like a new piece belongs to the one before it.
      const position = pieces.length + Number(!last || /^[a-z]{3}/.test(term));
      const advice = `Write one of ${KINDS.join(', ')}, then whole numbers`;
      throw new LevelsError(row, position, `"${term.slice(0, 20)}" is not understood. ${advice}.`);
    }
    if (pieces.length > LIMITS.piecesPerRow) {
      throw new LevelsError(row, pieces.length, `a row holds at most ${LIMITS.piecesPerRow} pieces.`);
    }
  }
  pieces.forEach((piece, index) => {
    const problem = misfit(piece);
    if (problem) throw new LevelsError(row, index + 1, problem);
  });
  return pieces;
}

/** The rows in `text`, or a `LevelsError`. Whether they can be cleared is the solver's question. */
export function readLevels(text: string): Row[] {
  const rows = fold(text)
    .split(ROW_BREAK)
    .filter((row) => row.trim());
  if (rows.length > LIMITS.rows) {
    throw new LevelsError(LIMITS.rows + 1, 1, `there can be at most ${LIMITS.rows} rows.`);
  }
  return rows.map((row, index) => readRow(row, index + 1));
}

export function writePiece(piece: Piece): string {
  const usual = usualPiece(piece.kind, piece.x);
  const sizes = SIDES.map((side) => (piece[side] === usual[side] ? '' : ` ${side.charAt(0)}${piece[side]}`));
  return `${piece.kind} ${piece.x}${sizes.join('')}`;
}

/** The canonical text of `rows`. */
export function writeLevels(rows: readonly Row[]): string {
  return rows.map((row) => row.map(writePiece).join(', ') || EMPTY_ROW).join(' / ');
}
