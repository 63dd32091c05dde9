import { define, gameElement } from '../../kit/index.js';
import { game, type Role } from './game.js';
import type { Siege } from './rules/world.js';
import { en } from './strings.js';
import { zh } from './strings.zh.js';

/**
 * Build towers along the path, and keep the castle through 25 waves.
 *
 * @tag tower-defense
 */
export class TowerDefense extends gameElement<Siege, Role>({ ...game, strings: { en, zh } }) {}

define(game.rules.game, TowerDefense);

declare global {
  interface HTMLElementTagNameMap {
    'tower-defense': TowerDefense;
  }
}
