import type { Size } from '../../../engine/geometry.js';

/** What a file says of itself, so that a huge one is refused before the browser decodes it. */
export interface Header extends Size {
  /** Its first bytes as text. */
  readonly head: string;
  /** Its media type, where it is a PNG or WebP that may be animated. */
  readonly animatedType: string | undefined;
}

/** Holds the size of nearly every file. Only a JPEG with long notes states it later. */
const START = 128_000;

/** The size that a PNG, JPEG or WebP states, if it is among `bytes`. `head` is the first of them as text. */
function statedSize(bytes: Uint8Array, head: string): Size | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const bits = (at: number, shift: number, count: number): number =>
    (view.getUint32(at, true) >>> shift) % 2 ** count;
  if (head.startsWith('PNG', 1)) return { width: view.getUint32(16), height: view.getUint32(20) };
  if (head.startsWith('WEBPVP8 ', 8)) return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
  if (head.startsWith('WEBPVP8L', 8)) return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  if (head.startsWith('WEBPVP8X', 8)) return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  // A JPEG is a chain of segments. Those marked C0 to C2 start the picture.
  for (
    let at = 2;
    bytes[0] === 0xff && bytes[at] === 0xff && at + 9 <= bytes.length;
    at += 2 + view.getUint16(at + 2)
  ) {
    const marker = view.getUint8(at + 1);
    if (marker >= 0xc0 && marker <= 0xc2)
      return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
  return undefined;
}

function animatedTypeOf(head: string): string | undefined {
  // An animated PNG says so before its first pixels, which long notes can push out of `head`.
  if (head.startsWith('PNG', 1))
    return head.includes('IDAT') && !head.includes('acTL') ? undefined : 'image/png';
  return head.startsWith('WEBPVP8X', 8) && head.charCodeAt(20) & 2 ? 'image/webp' : undefined;
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** Gives a size of 0 for a file that is no PNG, JPEG or WebP, and may throw for one that is cut short. */
export async function readHeader(file: Blob): Promise<Header> {
  const start = await bytesOf(file.slice(0, START));
  const head = String.fromCharCode(...start.subarray(0, 1000));
  const isJpeg = start[0] === 0xff;
  const size = statedSize(start, head) ?? (isJpeg ? statedSize(await bytesOf(file), head) : undefined);
  return { width: 0, height: 0, ...size, head, animatedType: animatedTypeOf(head) };
}
