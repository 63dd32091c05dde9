import type { Point, World } from '../../../kit/rules.js';
import type { Balance } from './balance.js';
import type { Settings } from './settings.js';

export const FIELD = { width: 343, height: 480 };
export const GROUND = 424;
export const BIRD = { x: 100, width: 40, height: 30, startY: 220 };
/** The cap is the pipe's full width, and the body is narrower by `inset` on each side. */
export const PIPE = { width: 62, capHeight: 22, inset: 4 };

export interface Bird extends Point {
  previousY: number;
  fallSpeed: number;
}

export interface Pipe {
  /** The left edge, along the course. */
  x: number;
  /** The middle of the opening, which strays from `restY` by up to `drift`. */
  y: number;
  previousY: number;
  restY: number;
  drift: number;
  /** Counts from 0. */
  index: number;
}

export type Happening = { readonly kind: 'flap' | 'point' | 'bump' | 'crash' };

export interface Flight extends World<Settings, Balance, Happening> {
  /** Pixels a second. */
  readonly fastestFall: number;
  /** The greatest step between openings that the bird can always take. */
  readonly reach: number;
  readonly bird: Bird;
  /** The pipes on or near the screen, which are recycled as they leave it. */
  readonly pipes: Pipe[];
  /** How far the course has scrolled. */
  distance: number;
  previousDistance: number;
  /** The middle of the opening that was laid last. */
  lastOpening: number;
  flaps: number;
}
