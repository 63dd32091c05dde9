import { define, gameElement, type WithGhost } from '../../kit/index.js';
import { game, type roles } from './game.js';
import type { Flight } from './rules/world.js';

/**
 * Flap a paper bird through the gaps between pipes.
 *
 * @tag flappy-bird
 */
export class FlappyBird extends gameElement<Flight, keyof typeof roles, WithGhost>(game) {}

define(game.rules.game, FlappyBird);

declare global {
  interface HTMLElementTagNameMap {
    'flappy-bird': FlappyBird;
  }
}
