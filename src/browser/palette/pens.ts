// Pens that draw on another pen, and change what is drawn on the way.
import type { Pen } from '../art.js';
import { type Subject, subjects } from '../theme.js';
import { splitHex } from './colour.js';

/** What is fainter than this is a glow or a shadow, and no part of a figure's shape. */
const SOLID = 0.8;

const faintGradients = new WeakSet<object>();

function isFaint(colour: string): boolean {
  if (!colour.startsWith('#')) return /^rgba|transparent/.test(colour);
  return parseInt(splitHex(colour)[1] || 'ff', 16) < 255 * SOLID;
}

/** `pen`, with some of its methods replaced, and `convert` applied to each colour that it is given. */
function wrapped(pen: Pen, methods: Partial<Pen>, convert: (colour: string) => string): Pen {
  const converting = (gradient: CanvasGradient): CanvasGradient => {
    const add = gradient.addColorStop.bind(gradient);
    gradient.addColorStop = (offset, colour) => {
      if (isFaint(colour)) faintGradients.add(gradient);
      add(offset, convert(colour));
    };
    return gradient;
  };
  const replaced: Partial<Pen> = {
    createLinearGradient: (...values) => converting(pen.createLinearGradient(...values)),
    createRadialGradient: (...values) => converting(pen.createRadialGradient(...values)),
    createConicGradient: (...values) => converting(pen.createConicGradient(...values)),
    ...methods,
  };
  return new Proxy(pen, {
    get(_pen, name): unknown {
      const value: unknown = Reflect.get(name in replaced ? replaced : pen, name);
      return typeof value === 'function' ? value.bind(pen) : value;
    },
    set: (_pen, name, value: unknown) =>
      Reflect.set(pen, name, typeof value === 'string' && value.startsWith('#') ? convert(value) : value),
  });
}

/** Draws each colour as `subject`'s theme has it. */
export function themedPen(subject: Subject): Pen {
  const themed = wrapped(subject.pen, {}, (colour) =>
    subject.theme.colour(colour, subject.part, subject.scheme),
  );
  subjects.set(themed, subject);
  return themed;
}

/** Draws only the edges of solid shapes, `reach` field pixels further out. The figure then goes on top. */
export function outlinePen(pen: Pen, colour: string, reach: number): Pen {
  const scale = (): number => {
    const { a, b, c, d } = pen.getTransform();
    return Math.sqrt(Math.abs(a * d - b * c));
  };
  const deviceReach = reach * scale();
  const edge = (ink: Pen['fillStyle'], width: number, path?: unknown): void => {
    if (pen.globalAlpha < SOLID || (typeof ink === 'string' ? isFaint(ink) : faintGradients.has(ink))) return;
    pen.save();
    Object.assign(pen, { strokeStyle: colour, shadowColor: '#0000', lineJoin: 'round' });
    pen.lineWidth = width + (2 * deviceReach) / scale();
    if (path instanceof Path2D) pen.stroke(path);
    else pen.stroke();
    pen.restore();
  };
  const skip = (): void => undefined;
  const methods: Partial<Pen> = {
    fill: (path?: unknown) => edge(pen.fillStyle, 0, path),
    stroke: (path?: unknown) => edge(pen.strokeStyle, pen.lineWidth, path),
    fillRect(...values) {
      const path = new Path2D();
      path.rect(...values);
      edge(pen.fillStyle, 0, path);
    },
    drawImage: skip,
    fillText: skip,
    strokeText: skip,
    strokeRect: skip,
  };
  return wrapped(pen, methods, (own) => own);
}
