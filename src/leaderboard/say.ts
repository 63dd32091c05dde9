import { library, type PageLanguage } from '../browser/languages.js';
import { formatMessage, formatNumber } from '../browser/messages.js';
import { attributeName, type Values } from '../engine/settings.js';
import { fieldOf } from './client.js';
import { en, type TextKey } from './strings.js';

/** The leaderboard's tag, and the name of its part in a translation. */
export const TAG = 'arcade-leaderboard';

/** Gives a text in the page's language. */
export interface Say {
  (key: TextKey, values?: Values): string;
  number(value: number): string;
}

const textAttribute = (key: string): string => `text-${attributeName(key)}`;

export const TEXT_ATTRIBUTES = Object.keys(en).map(textAttribute);

/** As in a game, `strings` wins over a `text-KEY` attribute, and that over the translation. */
export function sayFor(
  host: Element & { readonly strings: unknown },
  language: Pick<PageLanguage, 'current'>,
): Say {
  function message(key: TextKey): string {
    const custom = fieldOf(host.strings, key);
    if (typeof custom === 'string') return custom;
    const typed = host.getAttribute(textAttribute(key))?.trim() ?? '';
    return typed || (library().translations.get(language.current)?.[TAG]?.[key] ?? en[key]);
  }
  const say = (key: TextKey, values: Values = {}): string =>
    formatMessage(language.current, message(key), values);
  return Object.assign(say, { number: (value: number) => formatNumber(language.current, value) });
}
