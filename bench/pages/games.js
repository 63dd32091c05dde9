// An element copies its game as it is defined, so this has to be imported before the elements are.
import { game as flappy } from '../../src/games/flappy-bird/game.ts';
import { game as shooter } from '../../src/games/plane-shooter/game.ts';
import { game as runner } from '../../src/games/space-is-key/game.ts';
import { game as towers } from '../../src/games/tower-defense/game.ts';

export const GAMES = [flappy, shooter, runner, towers];

let listener;

for (const game of GAMES) {
  const { present } = game;
  game.present = (context) => {
    const presenter = present(context);
    listener?.(presenter, context);
    listener = undefined;
    return presenter;
  };
}

/** Hands the next presenter that is made, and its context, to `change`. */
export function onNextPresenter(change) {
  listener = change;
}
