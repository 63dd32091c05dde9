import { html, render } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { FOOTER, header, type PageName } from './frame.js';

/** The full address of one of the site's files, wherever the site is served from. */
export function siteAddress(file: string): string {
  return new URL(file, document.baseURI).href;
}

/** Shows `content` between the site's header and footer. */
export function showPage(current: PageName, content: unknown): void {
  render(
    html`${unsafeHTML(header(current))}
      <main>${content}</main>
      ${unsafeHTML(FOOTER)}`,
    document.body,
  );
}
