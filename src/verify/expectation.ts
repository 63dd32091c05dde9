// Reads what the caller passes. Every mistake throws, since a misspelt name would otherwise turn a check off.

import { courseSettings } from '../engine/common-settings.js';
import { dailyZone } from '../engine/daily.js';
import { times } from '../engine/lists.js';
import { ReplayError } from '../engine/replay/error.js';
import { LIMITS, type Limits } from '../engine/replay/limits.js';
import type { Rules } from '../engine/rules.js';
import {
  choice,
  type Difficulty,
  DIFFICULTIES,
  readGiven,
  type Setting,
  SettingError,
  type Value,
  wholeNumber,
} from '../engine/settings.js';
import { fold } from '../engine/typed-text.js';
import { quote } from './quote.js';

export interface Expectation {
  readonly rules: Rules;
  /** The seeds as a tag would have them, `daily` among them. Undefined if any will do. */
  readonly seeds: readonly string[] | undefined;
  readonly dailyZone: string;
  readonly daysLate: number;
  readonly difficulties: readonly Difficulty[];
  readonly editions: readonly number[];
  /** Whether slow mode passes. */
  readonly slow: boolean;
  /** The values that will do for each rule setting that the caller gave. */
  readonly settings: ReadonlyMap<string, readonly Value[]>;
}

/** What `expected` may hold besides the rule settings. */
export const EXPECTED_NAMES = [
  'game',
  'seed',
  'anySeed',
  'dailyZone',
  'daysLate',
  'difficulty',
  'edition',
  'slow',
];

const DAYS_LATE = wholeNumber(0, 366, 0);

const positive = wholeNumber(1, Infinity, 1);
/** A unit is refused, since "60s" would otherwise be 60 milliseconds. */
const LIMIT: Setting = {
  ...positive,
  accepts: 'a number from 1 up, with no unit',
  parse: (text) => (/\d$/.test(fold(text)) ? positive.parse(text) : undefined),
};

export function mistake(message: string): ReplayError {
  return new ReplayError('bad-expected', message);
}

function fieldsOf(argument: string, given: unknown): Map<string, unknown> {
  if (typeof given !== 'object' || !given) throw mistake(`\`${argument}\` must be an object.`);
  return new Map(Object.entries(given));
}

function refuseUnknown(fields: Map<string, unknown>, known: string[], what: string): void {
  const unknown = [...fields.keys()].find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw mistake(`${quote(unknown)} is not one of ${what}: ${known.join(', ')}.`);
}

/** Reads a value as the tag would. Undefined means that it is unset. */
function readValue(name: string, setting: Setting, given: unknown): Value | undefined {
  try {
    return readGiven(name, setting, given);
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    throw mistake(`${name} cannot be ${quote(given)}. ${error.message}`);
  }
}

function readValues(name: string, setting: Setting, given: unknown): Value[] {
  const list: unknown[] = Array.isArray(given) ? given : [given];
  const values = list.flatMap((item) => readValue(name, setting, item) ?? []);
  if (Array.isArray(given) && (!list.length || values.length < list.length)) {
    throw mistake(`The list for ${name} is empty or has an empty value.`);
  }
  return values;
}

function readGame(games: readonly Rules[], given: unknown): Rules {
  const names = games.map(({ game }) => game);
  const name = readValue('game', choice(names, ''), given);
  const rules = games.find(({ game }) => game === name);
  if (!rules) throw mistake(`\`expected\` must name the game: one of ${names.join(', ')}.`);
  return rules;
}

/** A switch takes no text, since the string "false" is true to a script. */
function readSwitch(name: string, given: unknown): boolean {
  if (typeof given === 'boolean') return given;
  throw mistake(`${name} cannot be ${quote(given)}. It takes true or false.`);
}

function readSeeds(fields: Map<string, unknown>): string[] | undefined {
  const seeds = readValues('seed', courseSettings.seed, fields.get('seed')).map(String);
  const anySeed = readSwitch('anySeed', fields.get('anySeed') ?? false);
  if (anySeed === seeds.length > 0) {
    throw mistake(
      `\`expected\` must either name the seed or say anySeed: true. It does ${anySeed ? 'both' : 'neither'}.`,
    );
  }
  return anySeed ? undefined : seeds;
}

function readEditions(
  { editions: { length: latest } }: Rules,
  given: unknown,
  usual: 'latest' | 'any',
): number[] {
  const number = wholeNumber(1, latest, latest);
  const word = choice(['latest', 'any'], usual);
  const setting: Setting = {
    ...number,
    accepts: `${number.accepts}, latest or any`,
    parse: (text) => word.parse(text) ?? number.parse(text),
  };
  const values = readValues('edition', setting, given);
  const named = (values.length ? values : [usual]).map((value) => (value === 'latest' ? latest : value));
  return times(latest, (index) => index + 1).filter(
    (edition) => named.includes('any') || named.includes(edition),
  );
}

function readDifficulties(given: unknown): Difficulty[] {
  const values = readValues('difficulty', courseSettings.difficulty, given);
  return values.length
    ? values.flatMap((value) => DIFFICULTIES.filter((name) => name === value))
    : ['normal'];
}

export function readExpected(games: readonly Rules[], expected: unknown): Expectation {
  const fields = fieldsOf('expected', expected);
  const rules = readGame(games, fields.get('game'));
  refuseUnknown(fields, [...EXPECTED_NAMES, ...Object.keys(rules.settings)], `the settings of ${rules.game}`);

  const settings = new Map<string, Value[]>();
  for (const [name, setting] of Object.entries<Setting>(rules.settings)) {
    const values = readValues(name, setting, fields.get(name));
    if (values.length) settings.set(name, values);
  }
  const seeds = readSeeds(fields);
  const single = (name: string, setting: Setting): unknown =>
    readValue(name, setting, fields.get(name)) ?? setting.defaults;
  return {
    rules,
    seeds,
    dailyZone: String(single('dailyZone', dailyZone)),
    daysLate: Number(single('daysLate', DAYS_LATE)),
    difficulties: readDifficulties(fields.get('difficulty')),
    // With a seed to win on, a player would otherwise pick the easiest edition.
    editions: readEditions(rules, fields.get('edition'), seeds ? 'latest' : 'any'),
    slow: readSwitch('slow', fields.get('slow') ?? true),
    settings,
  };
}

/** The caller's limits. Only `maxWork` can be raised, since no run was ever longer than the other two allow. */
export function readLimits(given: unknown): Limits {
  const fields = fieldsOf('limits', given);
  refuseUnknown(fields, Object.keys(LIMITS), 'the limits');
  const limit = (name: keyof Limits): number => {
    const value = fields.get(name);
    if (typeof value === 'number' && value >= 1) return value;
    return Number(readValue(name, LIMIT, value) ?? LIMITS[name]);
  };
  return {
    maxLength: Math.min(limit('maxLength'), LIMITS.maxLength),
    maxDurationMs: Math.min(limit('maxDurationMs'), LIMITS.maxDurationMs),
    maxWork: limit('maxWork'),
  };
}
