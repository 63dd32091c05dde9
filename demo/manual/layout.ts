import { asText } from '../site/entities.js';
import { FOOTER, header } from '../site/frame.js';
import type { Article } from './article.js';
import { type Chapter, type Listing, README, titleOf } from './chapters.js';

function navigation(current: string, { sections }: Article, contents: readonly Listing[]): string {
  const inner = sections.map(([id, words]) => `<li><a href="#${id}">${words}</a></li>`).join('');
  const item = ([page, words]: readonly [string, string]): string =>
    page === current
      ? `<li><a href="${page}" aria-current="page">${asText(words)}</a>${inner && `<ul>${inner}</ul>`}</li>`
      : `<li><a href="${page}">${asText(words)}</a></li>`;
  return contents
    .map(({ heading, links }) => `<p>${heading}</p><ul>${links.map(item).join('')}</ul>`)
    .join('');
}

/** A chapter's whole page. The contents stand beside it, or on a phone behind a fold. */
export function pageOf(chapter: Chapter, article: Article, contents: readonly Listing[]): string {
  const links = navigation(chapter.page, article, contents);
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    <title>${chapter.file === README ? 'Manual' : asText(titleOf(chapter))} · Arcade Elements</title>
    <link rel="icon" href="/icon.svg" />
    <link rel="stylesheet" href="./styles.css" />
    <script type="module" src="./copying.ts"></script>
  </head>
  <body>
    ${header('Manual', '../')}
    <div class="manual">
      <nav aria-label="Manual">
        <div class="beside">${links}</div>
        <details><summary>Contents</summary>${links}</details>
      </nav>
      <main>${article.markup}</main>
    </div>
    ${FOOTER}
  </body>
</html>`;
}
