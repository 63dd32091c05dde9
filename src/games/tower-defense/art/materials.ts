// The look that every piece shares: a dark outline, a lit top and a shaded underside.

import { line, oval, type Pen, shape } from '../../../kit/index.js';

export const INK = '#33244a';
export const SHADOW = '#33244a38';
export const WHITE = '#fff';
export const GOLD = '#ffcf3f';
export const RED = '#f2504b';
export const GREEN = '#62d84e';
export const POISON = '#8fe03a';
export const ICE = '#a5e9ff';
export const STEEL = '#b4c0d4';
export const IRON = '#5a5f7d';
export const WOOD = '#b9793f';
export const CREAM = '#fff1d0';
export const JELLY = '#ff7eb9';
export const FLAME = '#ff9130';

const EVERYWHERE = 'M-99-99H99V99H-99Z';

/** Fills an SVG path as one moulded piece. */
export function moulded(pen: Pen, colour: string, path: string): void {
  line(pen, INK, 3, path);
  shape(pen, colour, path);
  const outside = new Path2D(EVERYWHERE + path);
  pen.save();
  pen.clip(new Path2D(path));
  pen.translate(-1, -2.5);
  pen.fillStyle = SHADOW;
  pen.fill(outside, 'evenodd');
  pen.translate(1.6, 4);
  pen.fillStyle = '#fff6';
  pen.fill(outside, 'evenodd');
  pen.restore();
}

/** Strokes an SVG path as an outlined stick. */
export function rod(pen: Pen, colour: string, width: number, path: string): void {
  line(pen, INK, width + 3, path);
  line(pen, colour, width, path);
}

/** The SVG path of an ellipse. */
export function disc(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 0 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0Z`;
}

/** The SVG path of a rectangle with soft corners. */
export function slab(left: number, top: number, width: number, height: number): string {
  return `M${left + 3} ${top}h${width - 6}q3 0 3 3v${height - 6}q0 3-3 3h${6 - width}q-3 0-3-3v${6 - height}q0-3 3-3Z`;
}

export function gleam(pen: Pen, x: number, y: number, size = 3): void {
  oval(pen, '#fffa', x, y, size, size * 0.55, -0.6);
}
