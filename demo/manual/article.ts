// Turns a chapter's Markdown into markup, with GitHub's anchors and with links that work on the site.
import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import Slugger from 'github-slugger';
import { Marked, type Tokens } from 'marked';
import { asText, inMarkup } from '../site/entities.js';
import { tokensOf } from '../site/tokens.js';
import type { Chapter } from './chapters.js';

const COLOURED = /^(html|[jt]sx?|json|vue|svelte)$/;
const PICTURE = /\.(gif|png|jpe?g|webp|svg)$/;

export interface Article {
  readonly markup: string;
  /** The anchor and the markup of each second-level heading. */
  readonly sections: readonly (readonly [string, string])[];
  /** The project's other files that it shows or links to, by their path in the manual's folder. */
  readonly attachments: ReadonlyMap<string, string>;
}

function codeBlock(text: string, language = ''): string {
  const tokens: [string, string?][] = COLOURED.test(language) ? tokensOf(text) : [[text]];
  const spans = tokens.map(([words, kind]) =>
    kind ? `<span class="${kind}">${asText(words)}</span>` : asText(words),
  );
  return `<div class="listing"><pre class="code" tabindex="0"><code>${spans.join('')}</code></pre></div>`;
}

export function articleOf(chapter: Chapter, chapters: readonly Chapter[], project: string): Article {
  const slugger = new Slugger();
  const sections: [string, string][] = [];
  const attachments = new Map<string, string>();

  /** Undefined for a folder, which has no page. */
  function addressOf(href: string): string | undefined {
    if (/^([a-z]+:|#|\/)/.test(href)) return href;
    const [path = '', anchor] = href.split('#');
    const file = posix.join(posix.dirname(chapter.file), decodeURI(path));
    const page = chapters.find((each) => each.file === file)?.page;
    if (page) return anchor ? `${page}#${anchor}` : page;
    const found = statSync(join(project, file), { throwIfNoEntry: false });
    if (!found || file.startsWith('..')) return href;
    if (found.isDirectory()) return undefined;
    // As text, any host serves it and any browser shows it. Many hosts hide names that begin with a dot.
    const attachment = `files/${file.replace(/(^|\/)\./g, '$1')}${PICTURE.test(file) ? '' : '.txt'}`;
    attachments.set(attachment, file);
    return attachment;
  }

  const markup = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const id = slugger.slug(this.parser.parseInline(tokens, this.parser.textRenderer));
        const words = this.parser.parseInline(tokens);
        if (depth === 2) sections.push([id, words.replace(/<\/?a\b[^>]*>/g, '')]);
        return `<h${depth} id="${id}">${words}</h${depth}>`;
      },
      link({ href, tokens }) {
        const [address, words] = [addressOf(href), this.parser.parseInline(tokens)];
        return address ? `<a href=${inMarkup(address)}>${words}</a>` : words;
      },
      image: ({ href, text }) =>
        `<img vite-ignore src=${inMarkup(addressOf(href) ?? href)} alt=${inMarkup(text)} />`,
      code: ({ text, lang }) => codeBlock(text, lang),
      table({ header, rows }) {
        const markupOf = ({ tokens }: Tokens.TableCell): string => this.parser.parseInline(tokens);
        const labels = header.map(({ text }) => inMarkup(text.replaceAll('`', '')));
        const head = header.map((cell) => `<th>${markupOf(cell)}</th>`).join('');
        // On a phone a row's cells are stacked, each after its column's name.
        const body = rows.map((row) =>
          row
            .map((cell, column) => `<td data-label=${labels[column] ?? '""'}>${markupOf(cell)}</td>`)
            .join(''),
        );
        return `<div class="table" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody><tr>${body.join('</tr><tr>')}</tr></tbody></table></div>`;
      },
    },
  }).parse(chapter.markdown, { async: false });
  return { markup, sections, attachments };
}
