// The code blocks of the README and the docs.
import { readFileSync } from 'node:fs';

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

/** The code of the first block under a heading, or of the first in `language`. */
export function snippet(path, heading, language) {
  const found = blocksOf(path).find(
    (block) => block.heading === heading && (!language || block.language === language),
  );
  if (!found) throw new Error(`${path} has no such block under "${heading}".`);
  return found.code;
}
