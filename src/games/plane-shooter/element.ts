import { define, gameElement } from '../../kit/index.js';
import { game, type roles } from './game.js';
import type { Battle } from './rules/world.js';

/**
 * Fly a fighter through five stages of waves and bosses.
 *
 * @tag plane-shooter
 */
export class PlaneShooter extends gameElement<Battle, keyof typeof roles>(game) {}

define(game.rules.game, PlaneShooter);

declare global {
  interface HTMLElementTagNameMap {
    'plane-shooter': PlaneShooter;
  }
}
