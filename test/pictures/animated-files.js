// Joins still PNGs or WebPs of one size into an animation. Frames are `[file, milliseconds]`, and 0 plays is for ever.
import { crc32 } from 'node:zlib';

/** Whole numbers as bytes. Each is `[value, length]`. */
const numbers =
  (write) =>
  (...fields) =>
    Buffer.concat(
      fields.map(([value, length]) => {
        const bytes = Buffer.alloc(length);
        bytes[write](value, 0, length);
        return bytes;
      }),
    );
const bigEndian = numbers('writeUIntBE');
const littleEndian = numbers('writeUIntLE');

function pngChunk(name, ...parts) {
  const body = Buffer.concat([Buffer.from(name), ...parts]);
  return Buffer.concat([bigEndian([body.length - 4, 4]), body, bigEndian([crc32(body), 4])]);
}

function pngPixels(file) {
  const parts = [];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  return parts;
}

export function animatedPng(frames, plays = 0) {
  const [[first]] = frames;
  let sequence = 0;
  const next = () => bigEndian([sequence++, 4]);
  return Buffer.concat([
    first.subarray(0, 33),
    pngChunk('acTL', bigEndian([frames.length, 4], [plays, 4])),
    ...frames.flatMap(([file, ms], index) => [
      pngChunk('fcTL', next(), first.subarray(16, 24), bigEndian([0, 4], [0, 4], [ms, 2], [1000, 2], [0, 2])),
      index ? pngChunk('fdAT', next(), ...pngPixels(file)) : pngChunk('IDAT', ...pngPixels(file)),
    ]),
    pngChunk('IEND'),
  ]);
}

function webpChunk(name, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([
    Buffer.from(name),
    littleEndian([body.length, 4]),
    body,
    Buffer.alloc(body.length % 2),
  ]);
}

/** The stills are in the extended format, as Chromium writes them. */
export function animatedWebp(frames, plays = 0) {
  const ANIMATED = 2;
  const size = frames[0][0].subarray(24, 30);
  const pixels = (file) => file.subarray(file.toString('latin1').search(/VP8[ L]/));
  return webpChunk(
    'RIFF',
    Buffer.from('WEBP'),
    webpChunk('VP8X', littleEndian([ANIMATED, 4]), size),
    webpChunk('ANIM', littleEndian([0, 4], [plays, 2])),
    ...frames.map(([file, ms]) =>
      webpChunk('ANMF', littleEndian([0, 6]), size, littleEndian([ms, 3], [0, 1]), pixels(file)),
    ),
  );
}
