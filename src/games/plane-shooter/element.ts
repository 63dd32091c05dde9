import { define, gameElement } from '../../kit/index.js';
import { game, type roles } from './game.js';
import type { Battle } from './rules/world.js';
import { en } from './strings.js';
import { zh } from './strings.zh.js';

/**
 * Fly a fighter through five stages of waves and bosses.
 *
 * @tag plane-shooter
 */
export class PlaneShooter extends gameElement<Battle, keyof typeof roles>({ ...game, strings: { en, zh } }) {}

define(game.rules.game, PlaneShooter);

declare global {
  interface HTMLElementTagNameMap {
    'plane-shooter': PlaneShooter;
  }
}
