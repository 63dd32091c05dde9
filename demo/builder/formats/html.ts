import { inMarkup } from '../../site/entities.js';
import type { Setup } from '../setup.js';
import { tagsOf } from './markup.js';
import { scriptsOf, type Source } from './scripts.js';

export function scriptTags(setup: Setup, source: Source): string[] {
  return scriptsOf(setup, source)
    .map(inMarkup)
    .map((src) => `<script ${source.loader ? `type="module" src=${src}` : `src=${src} defer`}></script>`);
}

export function htmlSnippet(setup: Setup, source: Source): string {
  return [...scriptTags(setup, source), ...tagsOf(setup, inMarkup)].join('\n');
}
