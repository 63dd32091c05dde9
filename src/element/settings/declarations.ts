import { courseSettings } from '../../engine/common-settings.js';
import { dailyZone } from '../../engine/daily.js';
import { type Declarations, flag, number, type Setting, text } from '../../engine/settings.js';
import type { Game } from '../contract/game.js';
import { en } from './strings.js';

const LONGEST_TEXT = 1000;

const pixels = number(1, 10_000, 0);
const share = number(0.01, 1, 1);

const height: Setting<number | string> = {
  ...pixels,
  defaults: '',
  parse: (text) => (text.includes('%') ? undefined : pixels.parse(text)),
};

const width: Setting<number | string> = {
  kind: 'text',
  defaults: '',
  accepts: `${pixels.accepts}, or a percentage`,
  parse(text) {
    const fraction = text.includes('%') && share.parse(text);
    return fraction ? `${Number((fraction * 100).toFixed(4))}%` : height.parse(text);
  },
};

/** The settings of every game that leave its rules alone. */
export const elementSettings = {
  ...courseSettings,
  /** The time zone in which the day of `seed="daily"` begins. */
  dailyZone,
  /** Turns the sound off. The player's mute button sets this property too. */
  muted: flag(false),
  /** How loud the sound is. */
  volume: number(0, 1, 0.7),
  /** Takes the focus once the game is ready, unless something else has it. */
  autofocus: flag(false),
  /** The width, in pixels or as a percentage. CSS wins over it. */
  width,
  /** The height, in pixels. CSS wins over it. */
  height,
  /** A name that separates this element's saved data from other elements', or `none` to save nothing. */
  storage: text('a name, or none', 200),
  /** A replay from `game-over`. Starting the game shows that run. */
  replay: text('a replay', Infinity),
};

export const ghostSettings = {
  /** A replay to race, on its course unless the tag has a `seed`. It must have been played under the same rules. */
  ghost: elementSettings.replay,
};

/** `bird` becomes `spriteBird`. */
export function spriteProperty(role: string): string {
  return `sprite-${role}`.replace(/-./g, (pair) => pair.charAt(1).toUpperCase());
}

/** `playAgain` becomes `textPlayAgain`. */
export function textProperty(key: string): string {
  return `text${key.charAt(0).toUpperCase()}${key.slice(1)}`;
}

/** The `text-KEY` settings of a game's tag, by property name. */
export function textDeclarationsOf(game: Game): Declarations {
  const anyText = text('any text', LONGEST_TEXT);
  return Object.fromEntries(
    Object.keys({ ...en, ...game.strings.en }).map((key) => [textProperty(key), anyText]),
  );
}

/** Every other setting of a game's tag, by property name. */
export function declarationsOf(game: Game): Declarations {
  const sprites = Object.keys(game.roles).map(
    (role) => [spriteProperty(role), text('a URL', Infinity)] as const,
  );
  return {
    ...elementSettings,
    ...game.rules.settings,
    ...(game.ghosts && ghostSettings),
    ...Object.fromEntries(sprites),
  };
}
