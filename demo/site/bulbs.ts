import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { lettering } from './lettering.js';

/** `lettering`, for a template. */
export function bulbs(text: string): unknown {
  return unsafeHTML(lettering(text));
}
