import { balanceOf, resolveSettings, type Rules } from '../engine/rules.js';
import type { Values } from '../engine/settings.js';
import { mistake, readExpected } from './expectation.js';
import { combinations, optionsOn, tagsOf } from './tags.js';

/** What `expected` asks for, known before any replay comes. */
export interface Description {
  readonly game: string;
  /** The latest of the editions that pass. */
  readonly edition: number;
  /** The difficulty and each rule setting that was given, as the tag reads it. Of a list, the first. */
  readonly settings: Values;
  /** False if any run that would pass could score as well on another seed. */
  readonly seedMatters: boolean;
}

/**
 * Checks what a server will pass to `verify`, but for the seed, which it issues later.
 *
 * @param games - The rules of the games that `expected` may name.
 * @throws {ReplayError} `bad-expected`, with the name of a field that is wrong or that a tag would drop.
 */
export function describeExpected(games: readonly Rules[], expected: object): Description {
  const expectation = readExpected(games, { ...expected, seed: 'issued later', anySeed: false });
  const { rules, editions, difficulties, settings } = expectation;
  let seedMatters = true;
  for (const edition of editions) {
    for (const difficulty of difficulties) {
      for (const { kept, dropped } of tagsOf(expectation, difficulty, edition)) {
        const [fault] = dropped;
        if (fault) throw mistake(`${fault.name} makes no playable game. ${fault.message}`);
        seedMatters &&= combinations(optionsOn(kept, expectation, difficulty, edition)).every((played) =>
          rules.seedMatters(resolveSettings(rules, difficulty, played, edition), balanceOf(rules, edition)),
        );
      }
    }
  }
  const [first = {}] = combinations(new Map([['difficulty', difficulties], ...settings]));
  return { game: rules.game, edition: Math.max(...editions), settings: first, seedMatters };
}
