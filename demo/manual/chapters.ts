// Which files of the project are the manual, and in which order.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { marked, type MarkedToken, type Token } from 'marked';

export const README = 'README.md';

export interface Chapter {
  /** Its path in the project. */
  readonly file: string;
  /** Its page's name in the manual's folder. */
  readonly page: string;
  readonly markdown: string;
}

export interface Listing {
  readonly heading: string;
  readonly links: readonly (readonly [page: string, words: string])[];
}

/** Tells the library's own tokens from those that an extension might add. */
export function is<Type extends MarkedToken['type']>(
  token: Token,
  type: Type,
): token is Extract<MarkedToken, { type: Type }> {
  return token.type === type;
}

export function chaptersOf(project: string): Chapter[] {
  const docs = readdirSync(join(project, 'docs')).filter((name) => name.endsWith('.md'));
  return [README, ...docs.map((name) => `docs/${name}`), 'CHANGELOG.md'].map((file) => ({
    file,
    page: `${file === README ? 'index' : basename(file, '.md').toLowerCase()}.html`,
    markdown: readFileSync(join(project, file), 'utf8'),
  }));
}

/** The first heading, without its marks. */
export function titleOf({ markdown, file }: Chapter): string {
  return /^# (.*)/m.exec(markdown)?.[1]?.replaceAll('`', '') ?? file;
}

/** The README's list of docs, which is its section with the most links to them, and then every other chapter. */
export function contentsOf(chapters: readonly Chapter[]): Listing[] {
  const sections = [new Map<string, string>()];
  const readme = chapters.find(({ file }) => file === README)?.markdown ?? '';
  void marked.walkTokens(marked.lexer(readme), (token) => {
    if (is(token, 'heading') && token.depth === 2) sections.unshift(new Map());
    if (!is(token, 'link')) return;
    const page = chapters.find(({ file }) => file === token.href)?.page;
    if (page && !sections[0]?.has(page)) sections[0]?.set(page, token.text.replaceAll('`', ''));
  });
  const listed = sections.reduce((longest, section) => (section.size > longest.size ? section : longest));
  const others = chapters.filter(({ file, page }) => file !== README && !listed.has(page));
  return [
    { heading: 'Manual', links: [['index.html', 'Start here'], ...listed] } satisfies Listing,
    { heading: 'More', links: others.map((chapter) => [chapter.page, titleOf(chapter)] as const) },
  ].filter(({ links }) => links.length);
}
