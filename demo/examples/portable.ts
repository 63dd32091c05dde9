// An example's source, as it has to be on another site.
import { siteAddress } from '../site/page.js';
import { siteFile, type ZipEntry } from '../site/zip-button.js';

const NEEDED = /(?<==")(?:\.\.\/)?([\w-]+\.(?:js|css|gif))(?=")/g;

const addressOf = (link: string): string => new URL(link, siteAddress('examples/')).href;
const withOwnHome = (source: string): string => source.replaceAll('href="../"', 'href="/"');

/** The names of the files that an example needs. */
export function needsOf(source: string): string[] {
  return Array.from(source.matchAll(NEEDED), ([, name = '']) => name);
}

/** The source with the files fetched from this site. */
export function pastable(source: string): string {
  return withOwnHome(source).replace(NEEDED, addressOf);
}

/** The source as a folder's index page, with the files beside it. */
export function packed(source: string): ZipEntry[] {
  return [
    ['index.html', withOwnHome(source).replace(NEEDED, '$1')],
    ['THIRD-PARTY-NOTICES', siteFile('THIRD-PARTY-NOTICES')],
    ...Array.from(source.matchAll(NEEDED), ([link, name = '']): ZipEntry => [
      name,
      siteFile(addressOf(link)),
    ]),
  ];
}
