// Makes the pictures that the page tests serve, in colours that no game uses.
import { writeGif } from '../../scripts/mascot/gif-writer.ts';

export const COLOURS = [0xff00ff, 0x00ff00, 0x0000ff];
export const [MAGENTA, GREEN, BLUE] = COLOURS;
export const hex = (colour) => `#${colour.toString(16).padStart(6, '0')}`;

/** A GIF whose frames are each of one colour. `delays` are in hundredths of a second. */
export function plainGif(colours, { width = 8, height = 8, delays = [] } = {}) {
  const images = colours.map((_, index) => ({
    indices: new Uint8Array(width * height).fill(index),
    delay: delays[index] ?? 10,
  }));
  return writeGif({ width, height, palette: colours, images, repeats: 0 });
}

/** An SVG with the colours side by side, in rows of `columns`. */
export function svgStrip(colours, columns = colours.length) {
  const cells = colours.map(
    (colour, at) =>
      `<rect x="${at % columns}" y="${Math.floor(at / columns)}" width="1" height="1" fill="${hex(colour)}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${columns} ${colours.length / columns}">${cells.join('')}</svg>`;
}

/** A PNG, JPEG or WebP with the colours side by side, in rows of `columns`, as the browser writes it. */
export async function encoded(
  page,
  format,
  colours,
  width = 64,
  height = 64,
  quality = 0.95,
  columns = colours.length,
) {
  const url = await page.evaluate(
    (type, fills, width, height, quality, columns) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pen = canvas.getContext('2d');
      for (const [index, fill] of fills.entries()) {
        pen.fillStyle = fill;
        const top = (Math.floor(index / columns) * columns * height) / fills.length;
        pen.fillRect(((index % columns) * width) / columns, top, width, height);
      }
      return canvas.toDataURL(type, quality);
    },
    `image/${format}`,
    colours.map(hex),
    width,
    height,
    quality,
    columns,
  );
  return Buffer.from(url.split(',')[1], 'base64');
}
