// Reads custom-elements.json with its types. It runs in Node and in Vite alike.
import type * as Schema from 'custom-elements-manifest/schema.js';
import stored from '../custom-elements.json' with { type: 'json' };
import type { Size } from '../src/engine/geometry.js';
import type { Setting } from '../src/engine/settings.js';

/** A setting's declaration as data. */
export interface SettingFacts extends Pick<
  Setting,
  'kind' | 'defaults' | 'accepts' | 'min' | 'max' | 'whole' | 'options' | 'playerChoices'
> {
  /** A `rule` changes the run and has a best score of its own. A `sprite` is a picture's URL. */
  readonly group: 'rule' | 'shared' | 'sprite';
  /** A sprite's role, and the largest size at which it is drawn, in field pixels. */
  readonly role?: string;
  readonly size?: Size;
}

export interface GameAttribute extends Schema.Attribute {
  fieldName: string;
  /** Markdown. */
  description: string;
  type: Schema.Type;
  /** The default at `normal`, as JSON. */
  default: string;
  setting: SettingFacts;
}

export interface DetailField {
  readonly name: string;
  readonly type: string;
  readonly description: string;
  readonly optional: boolean;
}

export interface GameEvent extends Schema.Event {
  description: string;
  /** The fields of `detail`, besides `game`. */
  detail: DetailField[];
}

export interface TagDeclaration extends Schema.CustomElementDeclaration {
  tagName: string;
  /** The English text of each key that `strings` and `text-KEY` replace. */
  strings: Readonly<Record<string, string>>;
  description: string;
  attributes: GameAttribute[];
  members: Schema.ClassMember[];
  events: GameEvent[];
  slots: Schema.Slot[];
  cssParts: Schema.CssPart[];
  cssProperties: Schema.CssCustomProperty[];
}

export interface GameDeclaration extends TagDeclaration {
  /** The game's English name. */
  displayName: string;
  field: Size;
  uprightField?: Size;
  /** The roles of `sound-ROLE`. */
  sounds: readonly string[];
  /** The kinds of `game-action`. */
  actions: readonly string[];
}

function isPackage(value: unknown): value is Schema.Package {
  return value instanceof Object && 'schemaVersion' in value && 'modules' in value;
}

function isTag(declaration: Schema.Declaration): declaration is TagDeclaration {
  return 'tagName' in declaration;
}

function isGame(declaration: TagDeclaration): declaration is GameDeclaration {
  return 'field' in declaration;
}

function checked(value: unknown): Schema.Package {
  if (!isPackage(value)) throw new Error('custom-elements.json is no manifest. Run `npm run generate`.');
  return value;
}

export const manifest = checked(stored);

/** The games and the leaderboard. */
export const elements = manifest.modules.flatMap((module) => module.declarations?.filter(isTag) ?? []);

/** Every game, in the order of their tags. */
export const games = elements.filter(isGame);
