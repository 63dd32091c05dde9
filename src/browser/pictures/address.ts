import { tidy } from '../../engine/typed-text.js';
import { limit, MOST_FRAMES, PictureError } from './limits.js';

/** Where a picture is, and how to cut it up. */
export interface Address {
  readonly url: string;
  /** The grid of its frames, which is 1 by 1 unless it is a sheet. */
  readonly columns: number;
  readonly rows: number;
  /** How many cells hold a frame, row by row. */
  readonly frames: number;
  /** How long each frame shows, where the author has said. */
  readonly ms: number | undefined;
}

const LONGEST_MS = 60_000;
const WRAPPED = /^(?:url\(|<)(.*)[)>];?$/is;
const OPTIONS = /#\s*(?:frames|columns|cols|rows|ms)\b.*/is;

/** The number that `options` gives under any of `names`. */
function option(options: string, most: number, ...names: string[]): number | undefined {
  const [, name = '', text] =
    new RegExp(`\\b(${names.join('|')})\\b[\\s=:]*([^&;,]*)`, 'i').exec(options) ?? [];
  if (text === undefined) return undefined;
  const value = parseFloat(text);
  if (value >= 1 && value <= most) return value;
  throw new PictureError(`Its ${name.toLowerCase()} must be from 1 to ${most}.`);
}

/** Works out what the author left out. `frames` alone is one row, and a grid alone is full. */
function gridOf(options: string): Pick<Address, 'columns' | 'rows' | 'frames'> {
  const [givenFrames, givenColumns, givenRows] = [['frames'], ['columns', 'cols'], ['rows']].map((names) => {
    const value = option(options, MOST_FRAMES, ...names);
    return value && Math.floor(value);
  });
  const columns = givenColumns ?? Math.ceil((givenFrames ?? 1) / (givenRows ?? 1));
  const rows = givenRows ?? Math.ceil((givenFrames ?? 1) / columns);
  const frames = givenFrames ?? columns * rows;
  limit(columns * rows, MOST_FRAMES, 'frames');
  if (frames > columns * rows)
    throw new PictureError(`Its ${frames} frames do not fit ${columns} columns and ${rows} rows.`);
  return { columns, rows, frames };
}

/** The whole URL of a link in a page, or '' where it is none. */
function resolved(link: string, base: string): string {
  try {
    // Nothing is relative to a blob: URL, such as that of an editor's frame, so the URL inside it stands in.
    return new URL(link, base.replace(/^blob:(?=http)/, '')).href;
  } catch {
    return '';
  }
}

/** Reads a `sprite-ROLE` value as people paste it from a style sheet, a page's source or an address bar. */
export function readAddress(text: string, base: string): Address {
  const pasted = tidy(tidy(text).replace(WRAPPED, '$1'));
  const options = OPTIONS.exec(pasted)?.[0] ?? '';
  const place = pasted.slice(0, pasted.length - options.length).trim();
  // The colours in an inline SVG would otherwise end the URL.
  const link = /^data:/i.test(place)
    ? place.replaceAll('#', '%23')
    : place.replace(/&(amp|#0?38);/g, '&').replace(/^www\.(?=.+\/)/i, 'https://$&');
  const url = resolved(link, base);
  if (!/^(https?|data|blob):/.test(url) && !(url && base.startsWith(url.slice(0, 5)))) {
    throw new PictureError('It is not a web address.');
  }
  return { url, ...gridOf(options), ms: option(options, LONGEST_MS, 'ms') };
}
