import { type GameDeclaration, games, type SettingFacts } from '../../scripts/manifest.js';
import { nearest } from '../../src/engine/lists.js';
import { choice, defaultOf, DIFFICULTIES, type Difficulty, flag, number } from '../../src/engine/settings.js';
import { fold, tidy } from '../../src/engine/typed-text.js';
import { type Attribute, attributesOf, DRAWN, isFile } from './attributes.js';
import { EXTRAS, readExtra } from './extras.js';
import { fitsTheme, isThemeProperty } from './theme.js';

export type Entry = [name: string, value: string];

/** The plain form of what was typed, or the text itself where only the game can judge it. */
function plainForm({ kind, min = 0, max = 0, whole, options = [] }: SettingFacts, typed: string): string {
  const word = choice(options.map(String), '').parse(typed);
  if (kind === 'flag') return String(flag(false).parse(typed) ?? tidy(typed));
  if (kind === 'number') return String(word ?? number(min, max, 0, whole).parse(typed) ?? tidy(typed));
  return word ?? tidy(typed);
}

/** A game, and what has been entered for its attributes, its theme properties and the extras. */
export class Setup {
  constructor(
    readonly game: GameDeclaration,
    readonly typed: ReadonlyMap<string, string> = new Map(),
  ) {}

  /** Reads what `query` wrote, leaving out whatever the game does not have. */
  static read(query: URLSearchParams): Setup {
    const game = games.find(({ tagName }) => tagName === fold(query.get('game') ?? '')) ?? nearest(games, 0);
    const known = ([name, value]: Entry): boolean =>
      isThemeProperty(name)
        ? game.cssProperties.some((property) => property.name === name) && fitsTheme(name, value)
        : attributesOf(game).has(name) || EXTRAS.has(name);
    return new Setup(game, new Map([...query].filter((entry) => entry[1] && known(entry))));
  }

  get query(): URLSearchParams {
    return new URLSearchParams([['game', this.game.tagName], ...this.typed]);
  }

  get attributes(): Attribute[] {
    return [...attributesOf(this.game).values()];
  }

  get difficulty(): Difficulty {
    return choice(DIFFICULTIES, 'normal').parse(this.typed.get('difficulty') ?? '') ?? 'normal';
  }

  /** What an attribute is when the tag leaves it out. A choice that is then the player's has no one value. */
  usual({ setting }: Attribute): string {
    if (setting.kind === 'choice' && setting.playerChoices) return '';
    return String(defaultOf(setting.defaults, this.difficulty));
  }

  value(attribute: Attribute): string {
    const typed = this.typed.get(attribute.name);
    return (typed === undefined ? '' : plainForm(attribute.setting, typed)) || this.usual(attribute);
  }

  /** The attributes that differ from the difficulty's defaults, in the manifest's order. */
  get changes(): Entry[] {
    return this.attributes
      .filter((attribute) => this.value(attribute) !== this.usual(attribute))
      .map((attribute) => [attribute.name, this.value(attribute)]);
  }

  get theme(): Entry[] {
    return [...this.typed].filter(([name]) => isThemeProperty(name));
  }

  /** The author's pictures and sounds. */
  get files(): Entry[] {
    return this.changes.filter(([name, value]) => isFile(name) && fold(value) !== 'none');
  }

  /** The text of the level or the routes, if there are any. */
  get drawing(): string {
    return DRAWN.map((name) => this.typed.get(name) ?? '').join('');
  }

  extra(name: string): string {
    return readExtra(name, this.typed.get(name));
  }

  /** Empty text takes an entry away. */
  with(name: string, text: string): Setup {
    const typed = new Map(this.typed);
    if (text) typed.set(name, text);
    else typed.delete(name);
    return new Setup(this.game, typed);
  }

  withAll(entries: Iterable<Entry>): Setup {
    return new Setup(this.game, new Map([...this.typed, ...entries]));
  }

  without(names: readonly string[]): Setup {
    return new Setup(this.game, new Map([...this.typed].filter(([name]) => !names.includes(name))));
  }
}
