// `arcade-elements/kit/testing`: plays, records and replays a game's rules, with no browser.
import { readReplay } from '../engine/replay/format.js';
import { writeReplay } from '../engine/replay/write.js';
import { InputWriter } from '../engine/replay/input-log.js';
import { Playback } from '../engine/replay/playback.js';
import { resolveSettings, type Rules, type World } from '../engine/rules.js';
import { Run } from '../engine/run.js';
import type { Difficulty } from '../engine/settings.js';
import { toTicks } from '../engine/time.js';

/** How a run is set up. A rule setting that is left out has the difficulty's default. */
export type RunOptions<State extends World> = Partial<State['settings']> & {
  /** `test` unless given. */
  readonly seed?: string;
  /** `normal` unless given. */
  readonly difficulty?: Difficulty;
  /** The latest unless given. */
  readonly edition?: number;
};

/** A run that records the commands that it is sent. */
export type RecordedRun<State extends World, CommandName extends string> = Run<State, CommandName> & {
  /** The run so far, as the text that `game-over` would carry. */
  replay(): string;
};

/** A scripted player. It is called before each tick, reads `run.world`, and may call `run.send`. */
export type Bot<State extends World, CommandName extends string> = (run: Run<State, CommandName>) => unknown;

/** Begins a run. Settings are taken as they are, so a test may go beyond what a tag allows. */
export function startRun<State extends World, CommandName extends string>(
  rules: Rules<State, CommandName>,
  options: RunOptions<State> = {},
): RecordedRun<State, CommandName> {
  const { seed = 'test', difficulty = 'normal', edition = rules.editions.length } = options;
  const settings = resolveSettings(rules, difficulty, options, edition);
  const log = new InputWriter();
  const run = new Run(rules, { seed, difficulty, edition, settings }, log);
  return Object.assign(run, { replay: () => writeReplay(run, log) });
}

/** Steps a run until it ends or `seconds` of game time pass. The bot sees the last tick's happenings. */
export function playOut<State extends World, CommandName extends string>(
  run: Run<State, CommandName>,
  bot: Bot<State, CommandName>,
  seconds = 3600,
): State {
  const { world } = run;
  const last = world.tick + toTicks(seconds);
  while (!world.outcome && world.tick < last) {
    bot(run);
    world.happenings.length = 0;
    run.step();
  }
  return world;
}

/**
 * Plays a replay to its end, whatever its settings, and returns the world. If that differs from the recorded
 * run's, the rules depend on something besides settings, seed and commands.
 *
 * @param seed - Plays the same input on another seed, to test `seedMatters`.
 */
export function playBack<State extends World>(rules: Rules<State>, replay: string, seed?: string): State {
  const recorded = readReplay(replay, [rules]);
  const playback = new Playback({
    ...recorded,
    rules,
    setup: { ...recorded.setup, seed: seed ?? recorded.setup.seed },
  });
  while (!playback.finished) playback.skip();
  return playback.run.world;
}
