// Stored replays, with what came of them when they were recorded.
import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { readReplay } from '../../src/engine/replay/format.ts';
import { Playback } from '../../src/engine/replay/playback.ts';
import { asRecorded } from './as-recorded.js';

const TICKS_PER_MARK = 600;

export const fileOf = (name) => new URL(`recorded/${name}.json`, import.meta.url);

export const load = (name) =>
  existsSync(fileOf(name)) ? JSON.parse(readFileSync(fileOf(name), 'utf8')) : [];

export const recordingsOf = (game, edition) => load(game).filter(({ result }) => result.edition === edition);

/** What `test/games/GAME/scenarios.js` exports: `scenarios`, and perhaps `watched`. See record.js. */
export async function scenariosOf(game) {
  const file = new URL(`../games/${game}/scenarios.js`, import.meta.url);
  return existsSync(file) ? import(file) : { scenarios: [] };
}

/**
 * Plays to the end, and yields a mark every ten seconds: a hash of the score, the level, the named stats and
 * the `watched` numbers at each tick so far. A change that only delays a kill by a tick changes the marks.
 */
export function* marksOf(playback, statNames, watched = () => []) {
  const { rules, world } = playback.run;
  let hash = 0;
  const mix = (value) => (hash = Math.imul(hash ^ (hash >>> 15) ^ Math.round(value * 1000), 0x01000193) + 1);
  while (!playback.finished) {
    playback.skip();
    const stats = rules.stats(world);
    mix(world.score);
    mix(world.level);
    for (const name of statNames) mix(stats[name]);
    for (const value of watched(world)) mix(value);
    if (world.tick % TICKS_PER_MARK === 0 || playback.finished) yield (hash >>> 12).toString(36);
  }
}

export const playbackOf = (rules, { replay }) => new Playback(readReplay(replay, [rules]));

/** Says where `playback` first departs from its recording, if it does. */
export function departure(playback, { result, marks }, watched) {
  const recorded = marks?.split(' ');
  let index = 0;
  const { rules, world } = playback.run;
  for (const mark of marksOf(playback, Object.keys(result.stats), watched)) {
    if (recorded && mark !== recorded[index++])
      return `It differs in the ten seconds before tick ${world.tick}.`;
  }
  const { score, level, outcome, stats } = result;
  const then = { score, level, outcome, stats };
  const now = asRecorded({ ...world, outcome: world.outcome ?? 'quit', stats: rules.stats(world) }, then);
  return isDeepStrictEqual(now, then) ? undefined : `It ends with ${JSON.stringify(now)}.`;
}
