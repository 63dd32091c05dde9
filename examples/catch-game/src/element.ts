import { define, gameElement } from 'arcade-elements/kit';
import { game, type roles } from './game.js';
import type { Orchard } from './rules/world.js';

export class CatchGame extends gameElement<Orchard, keyof typeof roles>(game) {}

define(game.rules.game, CatchGame);

declare global {
  interface HTMLElementTagNameMap {
    'catch-game': CatchGame;
  }
}
