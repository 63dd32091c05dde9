import { readFileSync } from 'node:fs';

const page = readFileSync(new URL('../../docs/hosts.md', import.meta.url), 'utf8');

/** The first code block in `language` of docs/hosts.md, or after one of its headings. */
export function recipe(language, heading = '') {
  return new RegExp(`^\`\`\`${language}\r?\n(.*?)^\`\`\``, 'ms').exec(
    page.slice(page.indexOf(`# ${heading}`)),
  )[1];
}
