import type { Size } from '../../engine/geometry.js';
import { type Address, readAddress } from './address.js';
import { FileError } from '../files/error.js';
import { damaged } from './limits.js';
import { loadPicture } from './decoders/load.js';
import type { Picture } from './picture.js';

/** One use of a picture: one role in one element. */
export interface Borrower {
  /** The largest size at which it draws the picture, in device pixels. */
  readonly need: Size;
  /** Ends the use. */
  readonly signal: AbortSignal;
  /** Hears how much of the loading is done, from 0 to 1. */
  report(share: number): void;
}

interface Entry {
  readonly borrowers: Set<Borrower>;
  readonly ending: AbortController;
  readonly picture: Promise<Picture>;
  /** The size that it was decoded for, once that has begun. */
  need?: Size;
}

const entries = new Map<string, Entry>();

function open(key: string, address: Address): Entry {
  const borrowers = new Set<Borrower>();
  const ending = new AbortController();
  const largest = (side: keyof Size): number => Math.max(...[...borrowers].map(({ need }) => need[side]));
  const entry: Entry = {
    borrowers,
    ending,
    picture: loadPicture({
      ...address,
      signal: ending.signal,
      need: () => (entry.need = { width: largest('width'), height: largest('height') }),
      report: (share) => borrowers.forEach((borrower) => borrower.report(share)),
    }).catch((error: unknown) => {
      ending.abort();
      throw error instanceof FileError ? error : damaged();
    }),
  };
  entries.set(key, entry);
  ending.signal.addEventListener('abort', () => entries.get(key) === entry && entries.delete(key));
  return entry;
}

/**
 * The picture at an address. Its borrowers share one download and one decode, and it is freed with the last
 * of them. Only one who comes after the decoding, and draws it larger, has it loaded again.
 */
export async function borrow(text: string, base: string, borrower: Borrower): Promise<Picture> {
  const address = readAddress(text, base);
  const key = Object.values({ ...address, upright: false }).join();
  const known = entries.get(key);
  const { width, height } = known?.need ?? borrower.need;
  const fits = known && width >= borrower.need.width && height >= borrower.need.height;
  const { borrowers, ending, picture } = fits ? known : open(key, address);
  borrowers.add(borrower);
  borrower.signal.addEventListener('abort', () => {
    borrowers.delete(borrower);
    if (!borrowers.size) ending.abort();
  });
  return { ...(await picture), upright: address.upright };
}
