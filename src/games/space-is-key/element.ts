import { define, gameElement, type WithGhost } from '../../kit/index.js';
import { game, type roles } from './game.js';
import type { Dash } from './rules/world.js';
import { en } from './strings.js';
import { zh } from './strings.zh.js';

/**
 * Jump a running square over blocks, with one button.
 *
 * @tag space-is-key
 */
export class SpaceIsKey extends gameElement<Dash, keyof typeof roles, WithGhost>({
  ...game,
  strings: { en, zh },
}) {}

define(game.rules.game, SpaceIsKey);

declare global {
  interface HTMLElementTagNameMap {
    'space-is-key': SpaceIsKey;
  }
}
