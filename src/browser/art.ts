import type { Size } from '../engine/geometry.js';

export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

/** A vector drawing, in field pixels. The painter bakes each variant into a bitmap when it is first drawn. */
export interface Art extends Size {
  /** Draws one variant, with the origin at the centre. A variant is a small whole number: a pose, a step or a colour. */
  paint(pen: Pen, variant: number): void;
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
}

export function art(width: number, height: number, paint: Art['paint'], options?: Partial<Art>): Art {
  return { width, height, paint, ...options };
}
