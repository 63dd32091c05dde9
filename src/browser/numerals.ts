import { art, type Art, type Pen } from './art.js';
import type { Painter } from './painter.js';
import { line, shadow } from './shapes.js';
import { subjects } from './theme.js';

// The family's own digits, as strokes in a box 10 wide and 16 high, so that scores need no font.
const GLYPHS: Readonly<Record<string, string>> = {
  0: 'M0-8q5 0 5 8t-5 8-5-8 5-8',
  1: 'M-3-5l4-3V8',
  2: 'M-4.5-5C-3-9.5 5-9 4.5-3.5 4 0-2 3-4.5 8H5',
  3: 'M-4-6.5C0-10 9-5 0-.5 10 1 3 12-4.5 6',
  4: 'M2.5 8V-8L-5 4H5',
  5: 'M4-8H-3l-1 7C8-5 7 13-4.5 6.5',
  6: 'M3-8C-7-7-7 8 0 8S7-5-4.5 1',
  7: 'M-5-8H5Q0 0-1 8',
  8: 'M0-1C-6-2-5-8 0-8S6-2 0-1-6 8 0 8 6 0 0-1',
  9: 'M-3 8C7 7 7-8 0-8S-7 5 4.5-1',
  '+': 'M-4 0H4M0-4V4',
  '-': 'M-4 0H4',
  '/': 'M2.5-8l-5 16',
  x: 'M-3.5-1l7 8m0-8l-7 8',
};
const GLYPH_BOX = 26;
const ADVANCE = 0.57;

/** Draws a character in the page's font, narrowed to the glyphs' pitch if it is wider. */
function paintInFont(pen: Pen, font: string, character: string, colour: string, outline: string): void {
  Object.assign(pen, { font: `800 25px ${font}`, textAlign: 'center', lineJoin: 'round', lineWidth: 2.6 });
  pen.strokeStyle = outline;
  pen.strokeText(character, 0, 9, GLYPH_BOX * ADVANCE);
  shadow(pen);
  pen.fillStyle = colour;
  pen.fillText(character, 0, 9, GLYPH_BOX * ADVANCE);
}

/** Digits about `height` pixels high, with an outline and, if given, a soft shadow. They follow `--arcade-font`. */
export function numerals(height: number, colour: string, outline: string, shade?: string): Art {
  const size = height * 1.3;
  return art(size, size, (pen, code) => {
    const character = String.fromCharCode(code);
    const font = subjects.get(pen)?.font;
    const path = GLYPHS[character] ?? '';
    pen.scale(size / GLYPH_BOX, size / GLYPH_BOX);
    shadow(pen, shade, 1, 0, 1);
    if (font) paintInFont(pen, font, character, colour, outline);
    else {
      line(pen, outline, 6, path);
      shadow(pen);
      line(pen, colour, 3.6, path);
    }
  });
}

/** Writes digits, `+`, `-`, `/` and `x`. An `anchor` of 0 starts them at x, 0.5 centres them and 1 ends them there. */
export function write(
  painter: Painter,
  font: Art,
  value: number | string,
  x: number,
  y: number,
  anchor = 0.5,
  size = 1,
): void {
  const text = String(value);
  const advance = font.width * ADVANCE * size;
  const first = x + advance * (0.5 - text.length * anchor);
  for (let index = 0; index < text.length; index++) {
    painter.scaled(size).draw(font, first + index * advance, y, text.charCodeAt(index));
  }
}
