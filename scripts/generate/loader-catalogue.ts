import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { tags } from '../games.js';
import { loadGame } from './load-game.js';

async function listingOf(tag: string): Promise<string> {
  const { field, uprightField } = await loadGame(tag);
  const shape = JSON.stringify({ field, uprightField }, ['field', 'uprightField', 'width', 'height']);
  return `'${tag}': { shape: ${shape}, fetch: () => import('../games/${tag}/element.js') },`;
}

/** The module that tells the loader what there is to fetch. Each `import()` is written out, for bundlers. */
export async function loaderCatalogue(): Promise<string> {
  const languages = readdirSync('src/languages').map((file) => basename(file, '.ts'));
  const source = `// Written by \`npm run generate\` from src/games and src/languages.
    import type { Listing } from './listing.js';

    export const tags: Readonly<Record<string, Listing>> = {
      ${(await Promise.all(tags.map(listingOf))).join('\n')}
      'arcade-leaderboard': { fetch: () => import('../leaderboard/element.js') },
    };

    export const languages: Readonly<Record<string, () => Promise<unknown>>> = {
      ${languages.map((name) => `'${name}': () => import('../languages/${name}.js'),`).join('\n')}
    };`;
  return format(source, { ...(await resolveConfig('package.json')), parser: 'typescript' });
}
