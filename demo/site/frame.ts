// The header and the footer. They are plain markup, since the manual's pages are written at build time.
import { lettering } from './lettering.js';

const PAGES = { Play: './', Builder: 'builder.html', Examples: 'examples.html', Manual: 'manual/index.html' };

export type PageName = keyof typeof PAGES;

/** `top` is the way from the page to the site's top folder. */
export function header(current: PageName, top = ''): string {
  const links = Object.entries(PAGES).map(
    ([name, href]) => `<a href="${top}${href}"${name === current ? ' aria-current="page"' : ''}>${name}</a>`,
  );
  return `<header class="top">
    <a class="brand" href="${top}./"><img vite-ignore src="${top}icon.svg" alt="" width="36" height="36" />Arcade Elements</a>
    <nav aria-label="Site">${links.join('')}</nav>
  </header>`;
}

export const FOOTER = `<footer class="bottom">
  <p class="farewell">${lettering('Thanks for playing')}</p>
  <p>
    Arcade Elements is free under the MIT licence. The games, with their art and sound, are our own work, and are not
    connected with the commercial games of similar names.
  </p>
</footer>`;
