import { tags } from '../games.js';

/** The module through which `verify` reaches each game's rules without loading its element. */
export function rulesList(): string {
  const nameOf = (tag: string): string => tag.replace(/-./g, (pair) => pair.charAt(1).toUpperCase());
  const lines = [
    '// Written by `npm run generate` from the folders in src/games.',
    ...tags.map((tag) => `import { rules as ${nameOf(tag)} } from '../games/${tag}/rules/index.js';`),
    '',
    'export const rulesByGame = {',
    ...tags.map((tag) => `  '${tag}': ${nameOf(tag)},`),
    '};',
    '',
  ];
  return lines.join('\n');
}
