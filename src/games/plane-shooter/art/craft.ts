import { fade, glow, type Ink, line, oval, type Pen, shadow, shape, TURN } from '../../../kit/index.js';
import { INK, type Livery, WHITE } from './palette.js';

/** A drawing that pauses after each millisecond or so, so that it can be baked between frames. */
export type Steps = Generator<void, void>;

type Spot = readonly [x: number, y: number, radius: number];

/**
 * A craft, as SVG paths from the lowest layer to the highest. They give its right half, or with `folds` one
 * of that many equal arms.
 */
export interface Blueprint {
  readonly livery: Livery;
  /** From its middle to its nose, for shading. */
  readonly length: number;
  readonly folds?: number;
  /** Engines, whose flames point up. */
  readonly jets?: readonly Spot[];
  /** Dark metal with a glowing rim. */
  readonly wings: string;
  /** Panels in the livery's colour. */
  readonly panels: string;
  /** Bright metal. */
  readonly hull?: string;
  readonly seams?: string;
  readonly strips?: string;
  readonly lamps: readonly Spot[];
}

/** Each part of a craft that is longer than this takes a step of its own. */
const LARGE = 40;

function lamp(pen: Pen, { pale, neon }: Livery, x: number, y: number, radius: number): void {
  oval(pen, INK, x, y, radius * 1.3);
  glow(pen, x, y, radius * 2.8, `${neon}cc`, `${neon}44`, `${neon}00`);
  glow(pen, x, y, radius, WHITE, pale, neon);
}

/** A flame that leaves (x, y) and runs `length` down the page. */
export function flame(
  pen: Pen,
  { pale, neon }: Livery,
  x: number,
  y: number,
  radius: number,
  length: number,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(1, length / radius);
  glow(pen, 0, 0.3 * radius, radius, WHITE, pale, `${neon}aa`, `${neon}00`);
  pen.restore();
}

/** `contrast` gives it a white rim, for high contrast. */
export function* paintCraft(pen: Pen, craft: Blueprint, contrast: boolean): Steps {
  const { livery, length, folds, jets = [], hull = '', seams = '', strips = '' } = craft;
  const { pale, neon, deep } = livery;
  function* around(draw: (shaded: boolean) => void): Steps {
    for (let part = 0; part < (folds ?? 2); part++) {
      pen.save();
      if (folds) pen.rotate((part * TURN) / folds);
      else if (part) pen.scale(-1, 1);
      draw(!folds && !part);
      pen.restore();
      if (length > LARGE || part === (folds ?? 2) - 1) yield;
    }
  }
  const plate = (path: string, ink: Ink, edge: string, width: number): Steps =>
    around((shaded) => {
      shadow(pen, '#000a', 2.5, 0, 1);
      shape(pen, ink, path);
      shadow(pen);
      if (shaded) shape(pen, `${INK}40`, path);
      line(pen, edge, width, path);
    });

  yield* around(() => {
    for (const [x, y, radius] of jets) flame(pen, livery, x, y, radius, -2.4 * radius);
    shadow(pen, neon, 7);
    line(pen, neon, 1.8, craft.wings);
  });
  yield* plate(
    craft.wings,
    fade(pen, -length, length, '#434a78', '#1d2042', '#121330'),
    contrast ? WHITE : neon,
    contrast ? 2.2 : 1,
  );
  yield* plate(craft.panels, fade(pen, -length, length, pale, neon, deep), `${pale}aa`, 0.6);
  yield* plate(hull, fade(pen, -length, length, WHITE, '#c3cbee', '#69709f'), `${INK}cc`, 0.7);
  yield* around(() => {
    line(pen, `${INK}99`, 0.9, seams);
    shadow(pen, neon, 4);
    line(pen, pale, 1.2, strips);
  });
  for (const [x, y, radius] of craft.lamps) {
    if (x || (folds && y)) yield* around(() => lamp(pen, livery, x, y, radius));
    else lamp(pen, livery, x, y, radius);
  }
}
