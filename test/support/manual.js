// The code blocks of the README and the docs.
import { readdirSync, readFileSync } from 'node:fs';

const docs = readdirSync(new URL('../../docs', import.meta.url)).filter((name) => name.endsWith('.md'));
export const PAGES = ['README.md', ...docs.map((name) => `docs/${name}`)];

/** Each block of a page, with its `language`, its `code`, and the `heading` above it. */
export function blocksOf(path) {
  const page = readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  const blocks = [];
  let heading;
  for (const found of page.matchAll(
    /^#+ (?<title>.*?)$|^(?<indent> *)```(?<language>\w*)\n(?<code>.*?)^ *```/gms,
  )) {
    const { title, indent, language, code } = found.groups;
    if (title) heading = title;
    else blocks.push({ heading, language, code: code.replaceAll(new RegExp(`^${indent}`, 'gm'), '') });
  }
  return blocks;
}

/** The code of each block under a heading, or of those in `language`. */
export function snippets(path, heading, language) {
  const found = blocksOf(path).filter(
    (block) => block.heading === heading && (!language || block.language === language),
  );
  if (!found.length) throw new Error(`${path} has no such block under "${heading}".`);
  return found.map(({ code }) => code);
}

export const snippet = (path, heading, language) => snippets(path, heading, language)[0];
