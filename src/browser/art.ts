import type { Size } from '../engine/geometry.js';
import type { Part, Scheme } from './theme.js';

export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

type Steps = (pen: Pen, variant: number) => Iterable<void>;

/** A vector drawing, in field pixels. The painter bakes each variant into a bitmap when it is first drawn. */
export interface Art extends Size {
  /** Draws one variant, with the origin at the centre. A variant is a small whole number: a pose, a step or a colour. */
  paint(pen: Pen, variant: number): void;
  /** The same drawing in steps. See `slowArt`. */
  readonly steps?: Steps;
  /** What it is to a page's colours. */
  readonly part?: Part;
  /** The one of the game's `schemes` that a variant is drawn in. Without it, the art is seen in them all. */
  readonly scheme?: (variant: number) => Scheme;
  /** Bakes this many rotations instead of rotating at each draw. Faster, but only for small art. */
  readonly angles?: number;
  /** Covers its whole rectangle, so that it can be copied without blending. */
  readonly opaque?: boolean;
  /** Has too many variants to keep them all baked when it is drawn large. */
  readonly manyVariants?: boolean;
  /** The `sprite-ROLE` whose picture takes this art's place. */
  readonly role?: string;
  /**
   * How that picture meets the art's rectangle: wholly inside it (the default), covering it, or repeated
   * along its longer side.
   */
  readonly fit?: 'contain' | 'cover' | 'repeat';
  /** Repeats the picture from the bottom up, so that a whole copy ends there. */
  readonly hanging?: boolean;
}

export function art(width: number, height: number, paint: Art['paint'], options?: Partial<Art>): Art {
  return { width, height, paint, ...options };
}

/**
 * Art that takes more than about two milliseconds to draw, as a backdrop does. `steps` is a generator that yields
 * after each millisecond or so of drawing, so that baking can be spread over frames.
 */
export function slowArt(width: number, height: number, steps: Steps, options?: Partial<Art>): Art {
  return art(width, height, (pen, variant) => [...steps(pen, variant)], { steps, ...options });
}
