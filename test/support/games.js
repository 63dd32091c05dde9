// What tests in a browser ask Node about the games.
import { tags } from '../../scripts/games.ts';
import { readReplay } from '../../src/engine/replay/format.ts';
import { readInput } from '../../src/engine/replay/input-reader.ts';

export const listTags = () => tags;

/** The commands that reached the rules in a replay of `tag`. */
export async function commandsIn(tag, text) {
  const { rules } = await import(`../../src/games/${tag}/rules/index.ts`);
  const { input, commandCount } = readReplay(text, [rules]);
  return [...readInput(rules, input, commandCount)];
}
