import { contrast, fromHex, standingOut, toHex } from './colour.js';
import { type Recolouring, SHAPE_CONTRAST, TEXT_CONTRAST } from './recolouring.js';
import { firstStandingOut, type Wishes } from './scheme-tones.js';

/** A hex colour in a declaration. An id in a selector has a `{` to come first. */
const HEX_COLOUR = /#[\da-f]{3,8}\b(?=[^{;}]*[;}])/gi;
const ACCENT_AS_TEXT = /([{;\s]color:\s*)var\(--accent\)/g;

function declared(css: string, name: string): string | undefined {
  return new RegExp(`--game-${name}:\\s*(#\\w+)`).exec(css)?.[1];
}

/**
 * An element's CSS in a page's colours. Every colour keeps its brightness, and so all text its contrast. The one
 * exception is the accent, which is a palette colour as it was given, if that shows on the cards. Writing in
 * the accent gets a shade of it that can be read.
 */
export function recolourStyles(css: string, recolouring: Recolouring, { palette }: Wishes): string {
  const [paper = '#fff', accent = '#000', backdrop = paper] = ['paper', 'accent', 'backdrop'].map((name) =>
    declared(css, name),
  );
  let rules = css.replace(HEX_COLOUR, (hex) => recolouring.colour(hex));
  const properties = [`--game-backdrop:${recolouring.colour(backdrop, 'sky')}`];
  const newPaper = recolouring.colour(paper);
  const brand = firstStandingOut(palette, newPaper, Math.min(contrast(paper, accent), SHAPE_CONTRAST));
  if (brand) {
    const newAccent = toHex(brand);
    const writing =
      contrast('#fff', newAccent) >= TEXT_CONTRAST
        ? fromHex('#fff')
        : { ...brand, lightness: 0.22, chroma: brand.chroma / 3 };
    const readable = toHex(standingOut(brand, newPaper, TEXT_CONTRAST));
    rules = rules.replace(ACCENT_AS_TEXT, `$1var(--arcade-accent,${readable})`);
    properties.push(
      `--game-accent:${newAccent}`,
      `--game-on-accent:${toHex(standingOut(writing, newAccent, TEXT_CONTRAST))}`,
    );
  }
  return `${rules}:host{${properties.join(';')}}`;
}
