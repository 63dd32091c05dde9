import { readFileSync } from 'node:fs';
import { filesUnder } from '../../scripts/files.ts';

/** All the JavaScript and TypeScript in a folder, as one text. */
export function sourceOf(folder) {
  return filesUnder(folder)
    .filter((path) => /\.[jt]s$/.test(path) && !path.includes('node_modules'))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'))
    .join('\n');
}
