// Draws, in Node, what test/browser/replays.spec.js does to an element.
import fc from 'fast-check';
import { attributeName } from '../../src/engine/settings.ts';
import { SEEDED } from '../support/runs.js';
import { someSettings } from './arbitraries.js';

const weighted = (weight, ...parts) => ({ weight, arbitrary: fc.tuple(...parts) });

/** Seeded visits to a game: the tag's settings, playable or not, and what the player and the page then do. */
export async function drawVisits(tag, count) {
  const { game } = await import(`../../src/games/${tag}/game.ts`);
  const { rules, keys } = game;
  const settings = fc
    .tuple(someSettings(rules), fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }))
    .map(([given, seed]) => ({ ...given, seed: `s${seed}s` }));
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const action = fc.oneof(
    weighted(
      12,
      fc.constant('wait'),
      fc.integer({ min: 1, max: 6 }),
      fc.constantFrom(11, 11, 11, 30, 60, 144),
    ),
    weighted(12, fc.constant('key'), fc.constantFrom(...Object.keys(keys)), fc.boolean()),
    weighted(5, fc.constant('point'), fc.constantFrom('down', 'move', 'move', 'up'), share, share),
    weighted(2, fc.constant('tap'), share, share),
    weighted(2, fc.constant('button'), fc.nat(20)),
    weighted(1, fc.constant('pause'), fc.nat(3)),
    weighted(1, fc.constant('change'), settings.map(toAttributes)),
  );
  const actions = fc.array(action, { minLength: 150, maxLength: 150 });
  return fc
    .sample(fc.tuple(settings, actions), { ...SEEDED, numRuns: count })
    .map(([given, actions]) => ({ given, attributes: toAttributes(given), actions }));
}

function toAttributes(given) {
  return Object.entries(given).map(([name, value]) => [attributeName(name), String(value)]);
}
