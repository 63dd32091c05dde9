import type { Outcome, Rules } from '../engine/rules.js';
import type { Difficulty, Values } from '../engine/settings.js';
import type { rulesByGame } from './rules-list.js';

/** A game's tag. */
export type GameName = keyof typeof rulesByGame;

/** A value, its text as an attribute would hold it, or a list of them, any of which will do. */
type Accepted<Type> = Type | string | readonly (Type | string)[];

type SettingsOf<Game extends Rules> = ReturnType<Game['begin']>['settings'];

type ExpectedSettings<Game extends Rules> = Game extends Rules
  ? { readonly [Name in keyof SettingsOf<Game>]?: Accepted<SettingsOf<Game>[Name]> | undefined }
  : never;

type ExpectedSeed =
  | {
      /** The tag's `seed`. `daily` is today's date, or yesterday's for a run that began before midnight. */
      readonly seed: Accepted<number>;
      readonly anySeed?: false | undefined;
    }
  | {
      readonly seed?: undefined;
      /** Accepts any course, including one that the player chose or has practised. */
      readonly anySeed: true;
    };

interface ExpectedCourse {
  /** The tag's `daily-zone`. `UTC` unless given. */
  readonly dailyZone?: string | undefined;
  /** With the seed `daily`, how many earlier days' games pass too, for players who continue a saved one. */
  readonly daysLate?: number | string | undefined;
  /** `normal` unless given. */
  readonly difficulty?: Accepted<Difficulty> | undefined;
  /** A number, `latest` or `any`. Unless given, it is `latest` with a `seed` and `any` with `anySeed`. */
  readonly edition?: Accepted<number> | undefined;
  /** `false` refuses runs in slow mode. */
  readonly slow?: boolean | undefined;
}

/**
 * The run of `Game` that the caller asked for. A rule setting that is left out must be at its default, or at a
 * value that the player can choose in the game.
 */
export type ExpectedOf<Game extends Rules> = { readonly game: string } & ExpectedSettings<Game> &
  ExpectedSeed &
  ExpectedCourse;

/** The same for one of the built-in games. */
export type Expected = {
  [Name in GameName]: { readonly game: Name } & ExpectedOf<(typeof rulesByGame)[Name]>;
}[GameName];

/** What the rules made of a replay's input. The fields mean what they do in `game-over`. */
export interface Verified {
  readonly game: string;
  readonly score: number;
  readonly outcome: Outcome;
  readonly level: number;
  /** Game time, without pauses. */
  readonly durationMs: number;
  /** The least real time in which the run can be played, allowing for `speed` and fast-forward. */
  readonly minRealTimeMs: number;
  readonly seed: string;
  /** False if the same input could score as well on another seed. An issued seed then protects no prize. */
  readonly seedMatters: boolean;
  readonly difficulty: Difficulty;
  /** The edition of the rules, from 1. */
  readonly edition: number;
  /** Whether the player chose slow mode. */
  readonly slow: boolean;
  /** The rule settings that differ from the difficulty's, by property name. */
  readonly overrides: Values;
  readonly stats: Readonly<Record<string, number>>;
}
