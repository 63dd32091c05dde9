import type { Limits } from '../engine/replay/limits.js';
import type { Rules } from '../engine/rules.js';
import { rulesByGame } from './rules-list.js';
import type { Expected, ExpectedOf, Verified } from './types.js';
import { verdict } from './verdict.js';

export { ReplayError, type ReplayErrorCode } from '../engine/replay/error.js';
export type { Limits } from '../engine/replay/limits.js';
export { describeExpected, type Description } from './description.js';
export { rulesByGame };
export type { Expected, ExpectedOf, GameName, Verified } from './types.js';

/**
 * Plays a replay's input through the rules again, and returns what came of it.
 *
 * @param replay - The `replay` of a `game-over` event.
 * @param expected - The game, seed and settings that the run must have.
 * @param limits - Other limits than 2,000,000 characters, four hours of game time and the default work.
 * @throws {ReplayError} If the replay is refused.
 */
export function verify(replay: string, expected: Expected, limits?: Partial<Limits>): Verified {
  return verdict(Object.values(rulesByGame), replay, expected, limits);
}

/**
 * Makes a `verify` for games that are written with the kit.
 *
 * @param games - One game's rules, or a list. `rulesByGame` has those of the built-in games.
 */
export function createVerifier<Game extends Rules>(
  games: Game | readonly Game[],
): (replay: string, expected: ExpectedOf<Game>, limits?: Partial<Limits>) => Verified {
  const list: readonly Rules[] = 'game' in games ? [games] : games;
  const repeated = list.find((rules) => list.find(({ game }) => game === rules.game) !== rules);
  if (repeated) throw new TypeError(`Two games are called ${repeated.game}.`);
  return (replay, expected, limits) => verdict(list, replay, expected, limits);
}
