// The least that the shared tests must know of each game. A one-button game needs no entry.
import { clock, heard, inNode, press, started } from './support.js';

const ONE_BUTTON = { key: ' ', code: 'Space' };
const MOVES = {
  'plane-shooter': { key: 'a', code: 'KeyA' },
  'tower-defense': { key: 'n', code: 'KeyN', opening: ['1', 'n'] },
};

/** A `key` that is a move once a run is `open`, and its physical `code`. */
export const moveOf = (tag) => MOVES[tag] ?? ONE_BUTTON;

/** Starts a run, and plays past any opening in which the game takes no move. */
export async function open(game) {
  // On some seeds the runner has just crashed by then, and takes no jump.
  game.seed ||= 'open';
  await started(game);
  await clock.step(22, 11);
  return game;
}

/** Ends the run, and gives the commands that its rules were sent. */
export function stopAndListCommands(game) {
  game.stop();
  return inNode('test/support/games.js', 'commandsIn', game.localName, heard('game-over').at(-1).replay);
}

/** Plays a started, invincible game until `done()` or it has scored. */
export async function playUntil(game, done = () => game.score > 0) {
  const { key, opening = [key] } = moveOf(game.localName);
  for (const each of opening) await press(each);
  for (let frame = 0; frame < 2000 && !done(); frame++) await clock.step(1, 11);
  if (!done()) throw new Error(`<${game.localName}> got no further than a score of ${game.score}.`);
  return game;
}
