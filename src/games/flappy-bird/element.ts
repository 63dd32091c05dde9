import { define, gameElement, type WithGhost } from '../../kit/index.js';
import { game, type roles } from './game.js';
import type { Flight } from './rules/world.js';
import { en } from './strings.js';
import { zh } from './strings.zh.js';

/**
 * Flap a paper bird through the gaps between pipes.
 *
 * @tag flappy-bird
 */
export class FlappyBird extends gameElement<Flight, keyof typeof roles, WithGhost>({
  ...game,
  strings: { en, zh },
}) {}

define(game.rules.game, FlappyBird);

declare global {
  interface HTMLElementTagNameMap {
    'flappy-bird': FlappyBird;
  }
}
