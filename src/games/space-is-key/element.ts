import { define, gameElement, type WithGhost } from '../../kit/index.js';
import { game, type roles } from './game.js';
import type { Dash } from './rules/world.js';

/**
 * Jump a running square over blocks, with one button.
 *
 * @tag space-is-key
 */
export class SpaceIsKey extends gameElement<Dash, keyof typeof roles, WithGhost>(game) {}

define(game.rules.game, SpaceIsKey);

declare global {
  interface HTMLElementTagNameMap {
    'space-is-key': SpaceIsKey;
  }
}
