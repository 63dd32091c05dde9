// Reads reward codes from CSV. An error names the line and never the code, since errors go to logs.
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { CsvError, parse } from 'csv-parse/sync';
import { messageOf, SetupError } from '../errors.js';

const CODE = /^[!-~]{1,200}$/;
// The words of a heading such as "Gutschein-Code" or "Código de descuento". Any other word may be part of a code.
const CODE_WORD = /code|c[oó]digo|codic[ei]|kod[euy]?/i;
const VOUCHER_WORD = /coupon|voucher|gutscheine?|cup[oó][nm]|kupon/i;
const KIND_WORD =
  /discount|gift|promo(cional)?|reward|rabatt|aktion|korting|r[eé]duction|descuento|desconto|sconto|rabatowy|indirim|diskon|de/i;
const NOUN = `(${CODE_WORD.source}|${VOUCHER_WORD.source})`;
const HEADING = new RegExp(`^(?=.*${NOUN})((${NOUN}|${KIND_WORD.source})s?[\\s_-]*){1,3}:?$`, 'i');
const WORD = /^[A-Z]?[a-z]+$/;
/** What a spreadsheet makes of a long number, whose last digits are then gone. */
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/;
/** Excel's note of its separator, and the fence around text that was copied from a chat. */
const NO_ROW = /^(sep=|```)/;
const TOTAL = /^(grand )?total:?$/i;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

function parseRows(bytes: Buffer, delimiter: string): Row[] {
  const lineEnds = ['\r\n', '\n', '\r'];
  return parse(bytes, {
    bom: true,
    // Excel's plain CSV is in the system's code page, on which accents and no-break spaces depend.
    encoding: isUtf8(bytes) ? 'utf8' : 'latin1',
    delimiter,
    record_delimiter: lineEnds,
    relax_column_count: true,
    relax_quotes: true,
  })
    .map((cells, index) => ({ line: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean) && !NO_ROW.test(cells[0] ?? ''));
}

function readRows(path: string): Row[] {
  try {
    const bytes = readFileSync(path);
    // Where cells are parted by tabs or semicolons, a comma may be part of a number.
    const partsAll = (rows: Row[]): boolean => rows.slice(-3).every(({ cells }) => cells.length > 1);
    return (
      ['\t', ';'].map((delimiter) => parseRows(bytes, delimiter)).find(partsAll) ?? parseRows(bytes, ',')
    );
  } catch (error) {
    throw new SetupError(
      error instanceof CsvError ? `It is not valid CSV (${error.code}).` : messageOf(error),
    );
  }
}

/** Which column holds the codes, and the rows below its heading. */
function locate(rows: Row[], heading: string | undefined): { column: number; body: Row[] } {
  const isHeading = (cell: string): boolean =>
    heading ? cell.toLowerCase() === heading.toLowerCase() : HEADING.test(cell);
  const at = rows.findIndex(({ cells }) => cells.some(isHeading));
  const [found, next] = [rows[at], rows[at + 1]];
  // A title such as "Vouchers" reads like a heading, but stands alone above the real one.
  const isTitle = found?.cells.filter(Boolean).length === 1 && next?.cells.some(isHeading);
  const top = isTitle ? next : found;
  const headings = top?.cells.filter(isHeading) ?? [];
  // Beside "Code", a column "Voucher" says what the code is for.
  const [only, another] = headings.length > 1 ? headings.filter((cell) => CODE_WORD.test(cell)) : headings;
  if (top && only && !another)
    return { column: top.cells.indexOf(only), body: rows.filter(({ line }) => line > top.line) };
  if (heading) throw new SetupError(`It needs one column with the heading "${heading}".`);

  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? [column] : []))));
  const [column = 0] = used;
  const [first = '', second = ''] = rows.slice(0, 2).map(({ cells }) => cells[column]);
  if (used.size > 1 || (WORD.test(first) && !WORD.test(second))) {
    throw new SetupError(
      'It is unclear where the codes are. Give their column the heading "code", or name its heading in "column".',
    );
  }
  return { column, body: rows };
}

/** A last row that sums up the others would be handed out as a code. Its label may be in any language. */
function refuseTotal(rows: Row[], column: number): void {
  const last = rows.at(-1);
  const isWord = (row: Row): boolean => WORD.test(row.cells[column] ?? '');
  if (!last?.cells[column] || rows.length < 2) return;
  const others = rows.slice(0, -1).filter(({ cells }) => cells[column]);
  const isCount = last.cells[column] === String(others.length);
  if (isCount || last.cells.some((cell) => TOTAL.test(cell)) || (isWord(last) && !others.some(isWord)))
    throw new SetupError(`Line ${last.line} looks like a total. Delete it, or move it up if it is a code.`);
}

/** The file's codes in order, each once. */
export function readCodes(path: string, heading?: string): string[] {
  const { column, body } = locate(readRows(path), heading);
  refuseTotal(body, column);
  const codes = new Set<string>();
  for (const { line, cells } of body) {
    const code = cells[column];
    if (!code) continue;
    if (ROUNDED.test(code))
      throw new SetupError(`A spreadsheet has rounded the code on line ${line}. Format the column as text.`);
    if (!CODE.test(code))
      throw new SetupError(
        `Line ${line} is not a code, which is ASCII with no spaces. If it is a heading, name it in "column".`,
      );
    codes.add(code);
  }
  if (!codes.size) throw new SetupError('It holds no codes.');
  return [...codes];
}
