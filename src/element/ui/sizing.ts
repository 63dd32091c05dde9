import { CENTRE } from '../../browser/view-bounds.js';
import type { Game } from '../contract/game.js';
import type { Attributes } from '../settings/attributes.js';
import { boxRules, LEAST, PHONE } from './box.js';

/** The CSS that follows an element's `width`, `height` and `fit`. */
export function sizeRules(game: Game, attributes: Attributes): string {
  const { x, y } = game.anchor ?? CENTRE;
  const width = attributes.text('width');
  const box = boxRules(game, Number(width) || width, Number(attributes.get('height')));
  const fit = attributes.isGiven('fit') ? `--_fit:${Number(attributes.get('fit') === 'fill')}` : '';
  // An upright game's bars use a phone's whole width.
  const least = `--_lowest:${LEAST}px;--_narrowest:${game.uprightField ? PHONE : LEAST}px`;
  return `${box}:host{${least};--_anchor-x:${x};--_anchor-y:${y};${fit}}`;
}
