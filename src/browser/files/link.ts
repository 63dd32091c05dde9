import { tidy } from '../../engine/typed-text.js';
import { FileError } from './error.js';

const WRAPPED = /^(?:url\(|<)(.*)[)>];?$/is;

/** The whole URL of a link in a page, or '' where it is none. */
function resolved(link: string, base: string): string {
  try {
    // Nothing is relative to a blob: URL, such as that of an editor's frame, so the URL inside it stands in.
    return new URL(link, base.replace(/^blob:(?=http)/, '')).href;
  } catch {
    return '';
  }
}

/** A link without what people paste around it, such as `url(…)`. */
export function unwrapped(text: string): string {
  return tidy(tidy(text).replace(WRAPPED, '$1'));
}

/** The URL of an author's file, from its link as a page's source or an address bar shows it. */
export function urlOf(place: string, base: string): string {
  // The colours in an inline SVG would otherwise end the URL.
  const link = /^data:/i.test(place)
    ? place.replaceAll('#', '%23')
    : place.replace(/&(amp|#0?38);/g, '&').replace(/^www\.(?=.+\/)/i, 'https://$&');
  const url = resolved(link, base);
  if (!/^(https?|data|blob):/.test(url) && !(url && base.startsWith(url.slice(0, 5)))) {
    throw new FileError('It is not a web address.');
  }
  return url;
}
