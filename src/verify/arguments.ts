import { parseArgs } from 'node:util';
import { LIMITS } from '../engine/replay/limits.js';
import type { Rules } from '../engine/rules.js';
import { attributeName, type Setting } from '../engine/settings.js';
import { tidy } from '../engine/typed-text.js';
import { EXPECTED_NAMES } from './expectation.js';

export interface Request {
  readonly help: boolean;
  readonly positionals: readonly string[];
  readonly expected: Readonly<Record<string, unknown>>;
  readonly limits: Readonly<Record<string, unknown>>;
}

const optionOf = (name: string): string => `--${attributeName(name)}`;

export function usage(games: readonly Rules[]): string {
  const settings = games.map(({ game, settings }) => {
    const options = Object.keys(settings).map(optionOf).join(' ');
    return `  ${game}\n${options.replace(/(.{1,74})(?: |$)/g, '    $1\n')}`;
  });
  return `Usage: arcade-elements verify [FILE] (--seed TEXT | --any-seed) [OPTIONS]

Plays a replay again and prints the result as JSON. With no FILE, or with -, it
reads standard input.

Options:
  --game TAG             The game that it must be of. Default: any
  --seed TEXT            The seed that it must have, or daily
  --any-seed             Accepts any seed. This or --seed is required
  --daily-zone ZONE      The time zone of the daily seed. Default: UTC
  --days-late NUMBER     Earlier days that pass as daily. Default: 0
  --difficulty NAME      easy, normal or hard. Default: normal
  --edition NUMBER       The rules' edition, latest or any. Default: latest
                         with --seed, and any with --any-seed
  --no-slow              Refuses a run in slow mode
  --max-length NUMBER    The most characters. Default: ${LIMITS.maxLength}
  --max-duration-ms MS   The most game time. Default: ${LIMITS.maxDurationMs}
  --max-work NUMBER      The most work. Default: ${LIMITS.maxWork}
  -h, --help             Shows this text

A rule setting must be at its default unless you give it, as in --lives 5 or
--invincible. Repeat an option to accept any of several values.
${settings.join('')}
Exit status:
  0  Verified
  1  Refused. The JSON is {"error": {"code", "message"}}
  2  Wrong arguments, or FILE cannot be read`;
}

/** Throws an error that says what is wrong with `args`, if anything is. */
export function readArguments(games: readonly Rules[], args: readonly string[]): Request {
  const settings = games.flatMap((rules) => Object.entries<Setting>(rules.settings));
  const expectedNames = [...EXPECTED_NAMES, ...settings.map(([name]) => name)].filter(
    (name) => name !== 'anySeed' && name !== 'slow',
  );
  const options: Record<string, { type: 'string'; multiple: true }> = {};
  for (const name of [...expectedNames, ...Object.keys(LIMITS)]) {
    options[attributeName(name)] = { type: 'string', multiple: true };
  }
  // A boolean setting may stand alone, as it does on a tag.
  const standsAlone = (arg: string, next?: string): boolean =>
    settings.some(
      ([name, setting]) =>
        arg === optionOf(name) && setting.kind === 'flag' && (!next || setting.parse(next) === undefined),
    );
  const { values, positionals } = parseArgs({
    args: args.map((arg, index) => (standsAlone(arg, args[index + 1]) ? `${arg}=true` : arg)),
    options: {
      ...options,
      'any-seed': { type: 'boolean' },
      'no-slow': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
    allowPositionals: true,
  });

  const given = new Map<string, unknown>(Object.entries(values));
  const pick = (names: readonly string[]): Record<string, unknown> =>
    Object.fromEntries(
      names.flatMap((name) => {
        const list = given.get(attributeName(name));
        if (!Array.isArray(list)) return [];
        // An unset shell variable must not turn a check off.
        if (!tidy(list.join(''))) throw new Error(`${optionOf(name)} is empty.`);
        return [[name, list.length > 1 ? list : list[0]]];
      }),
    );
  return {
    help: given.has('help'),
    positionals,
    expected: { ...pick(expectedNames), anySeed: given.has('any-seed'), slow: !given.has('no-slow') },
    limits: pick(Object.keys(LIMITS)),
  };
}
