import { length } from '../engine/geometry.js';
import { TURN } from '../engine/maths.js';
import type { Pen } from './art.js';

export type Ink = string | CanvasGradient;

/** Fills an SVG path. */
export function shape(pen: Pen, ink: Ink, path: string): void {
  pen.fillStyle = ink;
  pen.fill(new Path2D(path));
}

/** Strokes an SVG path, with round ends and corners. */
export function line(pen: Pen, ink: Ink, width: number, path: string): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

export function oval(
  pen: Pen,
  ink: Ink,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
  angle = 0,
): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.ellipse(x, y, radiusX, radiusY, angle, 0, TURN);
  pen.fill();
}

export function ring(pen: Pen, ink: Ink, width: number, x: number, y: number, radius: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.stroke();
}

export function box(
  pen: Pen,
  ink: Ink,
  left: number,
  top: number,
  width: number,
  height: number,
  corner = 0,
): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.roundRect(left, top, width, height, corner);
  pen.fill();
}

/** The SVG path of a star around the origin. With equal radii it is a regular polygon. */
export function starPath(points: number, outer: number, inner: number): string {
  let path = 'M';
  for (let corner = 0; corner < 2 * points; corner++) {
    const angle = (corner * Math.PI) / points;
    const radius = corner % 2 ? inner : outer;
    path += `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)} `;
  }
  return `${path}Z`;
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** Evenly spaced colours from `top` to `bottom`. */
export function fade(pen: Pen, top: number, bottom: number, ...colours: string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), colours);
}

/** A disc of evenly spaced colours, from its centre to its rim. */
export function glow(pen: Pen, x: number, y: number, radius: number, ...colours: string[]): void {
  oval(pen, withStops(pen.createRadialGradient(x, y, 0, x, y, radius), colours), x, y, radius);
}

/** Gives what follows a shadow, sized in field pixels. Canvas shadows ignore the transform by themselves. */
export function shadow(pen: Pen, colour = 'transparent', blur = 0, x = 0, y = 0): void {
  const { a, b } = pen.getTransform();
  const scale = length(a, b);
  pen.shadowColor = colour;
  pen.shadowBlur = blur * scale;
  pen.shadowOffsetX = x * scale;
  pen.shadowOffsetY = y * scale;
}

/** Draws with the origin moved to (x, y), turned and scaled, and leaves the pen as it was. */
export function placed(pen: Pen, x: number, y: number, draw: () => void, angle = 0, scale = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** For `slowArt`: spreads one costly drawing, such as a large glow or shadow, over `count` steps. */
export function* inStrips(pen: Pen, count: number, draw: () => void): Iterable<void> {
  const { width, height } = pen.canvas;
  // Whole device pixels leave no seam.
  const strip = Math.ceil(width / count);
  for (let left = 0; left < width; left += strip) {
    yield;
    const transform = pen.getTransform();
    const path = new Path2D();
    path.rect(left, 0, strip, height);
    pen.save();
    pen.resetTransform();
    pen.clip(path);
    pen.setTransform(transform);
    draw();
    pen.restore();
  }
  yield;
}
