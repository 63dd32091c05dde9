import { readdirSync } from 'node:fs';

/** The tag of each game, which is the name of its folder. */
export const tags: readonly string[] = readdirSync(new URL('../src/games', import.meta.url), {
  withFileTypes: true,
})
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort();
