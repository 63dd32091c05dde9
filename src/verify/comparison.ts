import type { Replay } from '../engine/replay/format.js';
import type { Expectation } from './expectation.js';
import { mismatch } from './mismatch.js';
import { optionsOn, tagsOf } from './tags.js';

const EDITION_ADVICE =
  'With a `seed`, only the latest edition passes, unless `edition` is a number or "any".';

function compareSettings({ setup }: Replay, expectation: Expectation): void {
  const { difficulty, edition, settings } = setup;
  let tags = tagsOf(expectation, difficulty, edition).map(({ kept }) =>
    optionsOn(kept, expectation, difficulty, edition),
  );
  for (const [name, played] of Object.entries(settings)) {
    const fitting = tags.filter((options) => options.get(name)?.includes(played));
    if (!fitting.length)
      throw mismatch(
        name,
        played,
        tags.flatMap((options) => options.get(name) ?? []),
      );
    tags = fitting;
  }
}

/** Throws unless the replay has the game, edition, difficulty and settings that the caller asked for. */
export function compare(replay: Replay, expectation: Expectation): void {
  const { rules, editions, difficulties, seeds } = expectation;
  const { difficulty, edition } = replay.setup;
  if (replay.rules.game !== rules.game) throw mismatch('game', replay.rules.game, [rules.game]);
  if (!editions.includes(edition)) throw mismatch('edition', edition, editions, seeds && EDITION_ADVICE);
  if (!difficulties.includes(difficulty)) throw mismatch('difficulty', difficulty, difficulties);
  compareSettings(replay, expectation);
}
