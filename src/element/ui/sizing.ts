import { CENTRE } from '../../browser/view-bounds.js';
import type { Size } from '../../engine/geometry.js';
import type { Attributes } from '../settings/attributes.js';
import type { Game } from '../contract/game.js';

/** WebKit rounds an aspect ratio that is one number to a 64th. */
const fraction = ({ width, height }: Size): string => `${width}/${height}`;

/**
 * The CSS that gives one element its size. It goes in a style sheet of the shadow root, so the page's own CSS
 * wins over it, the element needs no `style` attribute, and a strict content security policy allows it.
 */
export function sizeRules(game: Game, attributes: Attributes): string {
  const { field, uprightField = field, anchor = CENTRE } = game;
  const width = attributes.get('width');
  const height = attributes.get('height');
  const ratio = field.width / field.height;
  const natural = height ? `${Number(height) * ratio}px` : `min(${field.width}px,${100 * ratio}svh)`;
  return [
    `:host{--_ratio:${fraction(field)};--_upright:${fraction(uprightField)};--_natural:${natural}`,
    `--_anchor-x:${anchor.x};--_anchor-y:${anchor.y}`,
    attributes.isGiven('fit') && `--_fit:${Number(attributes.get('fit') === 'fill')}`,
    width && `width:${width}${typeof width === 'number' ? 'px' : ''}`,
    height && `height:${height}px`,
    // A height from the page's CSS gives the width too, unless the shape depends on the width.
    uprightField === field ? 'aspect-ratio:auto var(--_ratio)' : '--_tallest:100svh',
    '}',
  ]
    .filter(Boolean)
    .join(';');
}
