// How art says what it is, so that a page's colours and font can be put on it. The work is done in ./palette,
// which only a page with such colours or a font loads.
import type { Art, Pen } from './art.js';

/**
 * What art is to a page's colours. Only colours written in hex change.
 * - `sky`, `ground`, `obstacle` and `player` follow `palette` and the `--arcade-*` property of the same name.
 * - `pickup` keeps its colours. Like an obstacle or the player, it gains an outline where it would not stand out.
 * - `label` is writing in the sky's colour on the ground, and is kept readable there.
 * - `effect`, the default, takes the palette's hues and keeps its own brightness, and so its contrast.
 * - `fixed` never changes.
 */
export type Part = 'sky' | 'ground' | 'obstacle' | 'player' | 'pickup' | 'label' | 'effect' | 'fixed';

/** The game's own colours in one stage or time of day, in hex. Each list starts with the part's main colour. */
export interface Scheme {
  /** Every large area that figures are seen against. */
  readonly sky: readonly string[];
  /** The same. Without it, the ground is never behind a figure and goes with the obstacles. */
  readonly ground?: readonly string[];
  /** The main colour of each kind of figure. */
  readonly obstacle: readonly string[];
  readonly player: readonly string[];
  readonly pickup?: readonly string[];
  /** The colour of an outline that every figure has already. */
  readonly outline?: string;
}

/** A page's colours and font. */
export interface Theme {
  /** The art in those colours. An outline makes it a little larger. */
  art(art: Art): Art;
  /** A pen that draws on `pen` in those colours. */
  pen(pen: Pen): Pen;
  colour(colour: string, part?: Part, scheme?: Scheme): string;
}

/** What a theme's pen is drawing. */
export interface Subject {
  /** The pen that it draws on. */
  readonly pen: Pen;
  part: Part | undefined;
  scheme: Scheme | undefined;
  readonly theme: Theme;
  /** The page's font family, or ''. */
  readonly font: string;
}

export const subjects = new WeakMap<Pen, Subject>();

/** Says which part the pen draws from here on, for art that holds more than one. */
export function beginPart(pen: Pen, part: Part): void {
  const subject = subjects.get(pen);
  if (subject) subject.part = part;
}

/** A colour as this pen would draw it, for art that works out its own pixels. */
export function colourOn(pen: Pen, colour: string): string {
  const subject = subjects.get(pen);
  return subject?.theme.colour(colour, subject.part, subject.scheme) ?? colour;
}
