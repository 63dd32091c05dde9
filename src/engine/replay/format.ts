import { courseSettings } from '../common-settings.js';
import { hash } from '../random.js';
import { resolveSettings, type Rules, settingsOf, type Setup, type World } from '../rules.js';
import type { Run } from '../run.js';
import { isValue, type Setting, SettingError, type Value } from '../settings.js';
import { toMilliseconds } from '../time.js';
import { tidy } from '../typed-text.js';
import { BitReader, BitWriter } from './bits.js';
import { malformed, ReplayError } from './error.js';
import { type InputWriter, readInput } from './input-log.js';
import { LIMITS, LONGEST_HEADER } from './limits.js';

// A replay is "ae" and the format's version, the header, the input and a checksum, joined by full stops.

const FORMAT = 1;
const PREFIX = `ae${FORMAT}`;
const BITS_PER_CHARACTER = 7;
const CHECKSUM_LENGTH = 7;
/** Normalising may treble the 1,000 characters that the attribute takes. */
const LONGEST_SEED = 3000;

export interface Replay<State extends World = World> {
  readonly rules: Rules<State>;
  readonly setup: Setup;
  readonly ticks: number;
  readonly commandCount: number;
  readonly input: string;
}

function checksum(body: string): string {
  return hash(body).toString(36).padStart(CHECKSUM_LENGTH, '0');
}

function writeHeader(fields: unknown[]): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const bits = new BitWriter();
  for (const character of JSON.stringify(fields).replace(/[^ -~]/g, escape)) {
    bits.write(character.charCodeAt(0), BITS_PER_CHARACTER);
  }
  return bits.toString();
}

function readHeader(text: string): unknown[] {
  if (text.length > LONGEST_HEADER) throw malformed('header');
  const bits = new BitReader(text);
  let json = '';
  while (bits.remaining >= BITS_PER_CHARACTER) json += String.fromCharCode(bits.read(BITS_PER_CHARACTER));
  try {
    const fields: unknown = JSON.parse(json);
    return Array.isArray(fields) ? fields : [];
  } catch {
    throw malformed('header');
  }
}

export function writeReplay({ rules, setup, world }: Run, log: InputWriter): string {
  const { edition, seed, difficulty, settings } = setup;
  const values = settingsOf(rules, edition).map(([name]) => settings[name]);
  const header = [rules.game, edition, seed, difficulty, world.tick, log.count, ...values];
  const body = `${PREFIX}.${writeHeader(header)}.${log.toString()}`;
  return `${body}.${checksum(body)}`;
}

/** Checks the envelope, and returns the header and the input. */
function unwrap(text: string, maxLength: number): [string, string] {
  // Email adds line breaks and quote marks. They do not count towards the limit, up to twice its length.
  const bare = text.length > 2 * maxLength ? text : tidy(text).replace(/=\r?\n|[\s>]/g, '');
  if (bare.length > maxLength) {
    throw new ReplayError('too-long', `The replay is too long: it has over ${maxLength} characters.`);
  }
  const [start = '', header = '', input = '', sum = '', ...rest] = bare.split('.', 6);
  if (Number(/^ae(\d+)$/.exec(start)?.[1]) > FORMAT) {
    throw new ReplayError('newer-format', 'The replay is in a newer format.');
  }
  if (!`${PREFIX}.`.startsWith(bare.slice(0, 4))) throw malformed('start', `is not "${PREFIX}."`);
  const stray = /[^\w.-]/.exec(bare);
  if (stray) throw malformed(`character ${stray.index + 1}`);
  if (sum.length < CHECKSUM_LENGTH) {
    throw new ReplayError('cut-short', `The replay is ${bare ? 'cut short' : 'empty'}.`);
  }
  // A replay at the end of a sentence has a full stop after it.
  if (rest.join('.') || sum !== checksum([start, header, input].join('.'))) {
    throw malformed('checksum', 'does not match');
  }
  return [header, input];
}

function readCount(value: unknown): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 0) return value;
  throw malformed('header');
}

/** A stored value passes the same checks as an attribute. */
function readSetting<Type extends Value>(name: string, setting: Setting<Type>, value: unknown): Type {
  // The zeros keep 1.125 from being read as 1125.
  const zeros = typeof value === 'number' && value % 1 ? '000' : '';
  try {
    const parsed = isValue(value) ? setting.parse(`${value}${zeros}`) : undefined;
    if (parsed !== undefined && parsed === value) return parsed;
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
  }
  throw malformed(name);
}

/** Reads a replay of one of `games`, or throws a `ReplayError`. It simulates nothing. */
export function readReplay(text: string, games: readonly Rules[], limits = LIMITS): Replay {
  const [header, input] = unwrap(text, limits.maxLength);
  const [game, editionField, seed, difficultyField, ticksField, countField, ...values] = readHeader(header);
  if (typeof game !== 'string' || typeof seed !== 'string' || seed.length > LONGEST_SEED)
    throw malformed('header');
  const rules = games.find((rules) => rules.game === game);
  if (!rules) throw new ReplayError('other-settings', 'The replay is of another game.');
  const edition = readCount(editionField);
  const declared = settingsOf(rules, edition);
  if (!edition) throw malformed('edition');
  if (edition > rules.editions.length || values.length > declared.length) {
    throw new ReplayError('newer-format', 'The replay is of a newer edition of the rules.');
  }
  const ticks = readCount(ticksField);
  if (toMilliseconds(ticks) > limits.maxDurationMs) {
    throw new ReplayError('too-long', `The replay is too long: it lasts over ${limits.maxDurationMs} ms.`);
  }
  const difficulty = readSetting('difficulty', courseSettings.difficulty, difficultyField);
  const commandCount = readCount(countField);
  for (const { tick } of readInput(rules, input, commandCount)) if (tick > ticks) throw malformed('input');
  const given = declared
    .slice(0, values.length)
    .map(([name, setting], index) => [name, readSetting<Value>(name, setting, values[index])] as const);
  const settings = resolveSettings(rules, difficulty, Object.fromEntries(given), edition);
  return {
    rules,
    setup: { seed, difficulty, edition, settings },
    ticks,
    commandCount,
    input,
  };
}
