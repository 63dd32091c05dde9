// How art says what it is, so that a page's colours and font can be put on it. The work is done in ./palette,
// which only a page with such colours or a font loads.
import type { Art, Part, Pen, Scheme } from './art.js';

/** The parts that have an `--arcade-*` property. */
export const FIELD_PARTS = ['sky', 'ground', 'obstacle', 'player'] as const;
export type FieldPart = (typeof FIELD_PARTS)[number];

/** What a page has set. Each colour is computed, as in `color(srgb 0 0.44 0.29)`. */
export interface PageStyle {
  readonly palette: readonly string[];
  readonly parts: Partial<Record<FieldPart, string>>;
  /** The font family, or ''. */
  readonly font: string;
  /** Changes when a web font arrives. */
  readonly digitsWidth: string;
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
