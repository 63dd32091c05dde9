import { balanceOf, type Conflict, resolveSettings, type Rules } from './rules.js';
import type { Difficulty, Values } from './settings.js';

/** What keeps the `given` settings from making a playable game, in the latest edition by default. */
export function conflictIn(
  rules: Rules,
  difficulty: Difficulty,
  given: Values,
  edition?: number,
): Conflict | undefined {
  const settings = resolveSettings(rules, difficulty, given, edition);
  return rules.conflict?.(settings, difficulty, balanceOf(rules, edition));
}

export interface Playable {
  /** The given settings that make a playable game together. */
  readonly kept: Values;
  /** The others, by property name, each with the reason as a sentence. */
  readonly dropped: readonly { readonly name: string; readonly message: string }[];
}

/** Drops given settings until the game is playable. A tag and `verify` both do, so that they agree. */
export function dropConflicts(
  rules: Rules,
  difficulty: Difficulty,
  given: Values,
  edition?: number,
): Playable {
  const remaining = new Map(Object.entries(given).filter(([name]) => name in rules.settings));
  const dropped = [];
  for (;;) {
    const kept = Object.fromEntries(remaining);
    const conflict = remaining.size ? conflictIn(rules, difficulty, kept, edition) : undefined;
    const name = conflict?.names.find((name) => remaining.has(name));
    if (!conflict || !name) return { kept, dropped };
    dropped.push({ name, message: conflict.message });
    remaining.delete(name);
  }
}
