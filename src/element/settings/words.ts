import { library, type PageLanguage, type Strings } from '../../browser/languages.js';
import { formatMessage, formatNumber } from '../../browser/messages.js';
import type { Value } from '../../engine/settings.js';
import type { Game } from '../contract/game.js';
import type { Attributes } from './attributes.js';
import { keyProperty } from './declarations.js';
import { en } from './strings.js';

/** The keys of a game's English strings, and of those that all games share. */
export type TextKey<English> = (keyof English & string) | keyof typeof en;

/** One element's text, in the page's language. */
export class Words {
  /** The `strings` property. */
  custom: Strings | undefined;
  readonly #game: Pick<Game, 'rules' | 'strings'>;
  readonly #attributes: Attributes;
  readonly #language: Pick<PageLanguage, 'current'>;

  constructor(
    game: Pick<Game, 'rules' | 'strings'>,
    attributes: Attributes,
    language: Pick<PageLanguage, 'current'>,
  ) {
    this.#game = game;
    this.#attributes = attributes;
    this.#language = language;
  }

  readonly text = (key: string, values: Readonly<Record<string, Value>> = {}): string => {
    const message =
      this.custom?.[key] ?? (this.#attributes.text(keyProperty('text', key)) || this.#builtIn(key));
    return formatMessage(this.#language.current, message, values);
  };

  readonly number = (value: number): string => formatNumber(this.#language.current, value);

  /** A game's own word for a shared key wins, even where it has that only in English. */
  #builtIn(key: string): string {
    const { rules, strings } = this.#game;
    const { current } = this.#language;
    const translation = library().translations.get(current);
    const shared: Strings = en;
    const own = translation?.[rules.game]?.[key] ?? strings[current]?.[key] ?? strings.en[key];
    return own ?? translation?.shared?.[key] ?? shared[key] ?? key;
  }
}

export function isStrings(value: unknown): value is Strings {
  return (
    typeof value === 'object' && !!value && Object.values(value).every((text) => typeof text === 'string')
  );
}
