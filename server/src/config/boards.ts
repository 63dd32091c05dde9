import { resolve } from 'node:path';
import { courseSettings } from '../../../src/engine/common-settings.js';
import type { Rules } from '../../../src/engine/rules.js';
import { readGiven, type Values } from '../../../src/engine/settings.js';
import { type Description, describeExpected } from '../../../src/verify/index.js';
import { badField, messageOf } from '../errors.js';
import { readCodes } from './codes-file.js';
import type { BoardConfig, Config, RewardConfig } from './schema.js';

export interface BoardReward extends Omit<RewardConfig, 'codes'> {
  readonly codes: readonly string[];
}

/** A board whose configuration has been checked against its game's rules and its files. */
export interface Board extends Omit<BoardConfig, 'settings' | 'rewards' | 'guests'> {
  readonly name: string;
  readonly edition: number;
  /** The difficulty and the rule settings that were given, by property name. */
  readonly settings: Values;
  /** The one seed of all its runs, or `daily`. Empty if each run gets its own. */
  readonly seed: string;
  readonly guests: boolean;
  /** The highest first. */
  readonly rewards: readonly BoardReward[];
}

/** Blames `field` for whatever `read` throws. */
function inField<Result>(field: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw badField(field, messageOf(error));
  }
}

/** Reads settings that are named as attributes or as properties. */
function describe(rules: Rules, given: Values): Description & Pick<Board, 'seed'> {
  const known = [...Object.keys(courseSettings), ...Object.keys(rules.settings)];
  const named = Object.entries(given).map(([typed, value]) => {
    const name = known.find((name) => name.toLowerCase() === typed.replaceAll('-', '').toLowerCase());
    if (!name) throw new Error(`${rules.game} has no setting "${typed}". It has: ${known.join(', ')}.`);
    return [name, value] as const;
  });
  const { seed, ...settings } = Object.fromEntries(named);
  const description = describeExpected([rules], { ...settings, game: rules.game });
  return { ...description, seed: String(readGiven('seed', courseSettings.seed, seed) ?? '') };
}

function readRewards(
  field: string,
  rewards: readonly RewardConfig[],
  folder: string,
  taken: Map<string, string>,
): BoardReward[] {
  const read = rewards.map((reward, index) => {
    const own = `${field}.${index}`;
    if (rewards.findIndex(({ minScore }) => minScore === reward.minScore) < index)
      throw badField(`${own}.minScore`, 'Another reward has the same one.');
    const codes = inField(`${own}.codes`, () => readCodes(resolve(folder, reward.codes), reward.column));
    for (const code of codes) {
      const other = taken.get(code);
      if (other) throw badField(`${own}.codes`, `It has a code that ${other} has too.`);
      taken.set(code, own);
    }
    return { ...reward, codes };
  });
  return read.sort((a, b) => b.minScore - a.minScore);
}

/** Checks every board, and reads the code files, whose paths start from `folder`. */
export function readBoards(
  { boards, playerSecret }: Config,
  games: readonly Rules[],
  folder: string,
): Board[] {
  /** The reward that each code belongs to. */
  const taken = new Map<string, string>();
  return Object.entries(boards).map(([name, board]) => {
    const field = `boards.${name}`;
    const { from, until, guests = !playerSecret } = board;
    const rules = games.find(({ game }) => game === board.game.toLowerCase());
    if (!rules)
      throw badField(`${field}.game`, `It takes one of ${games.map(({ game }) => game).join(', ')}.`);
    if (from && until && until < from) throw badField(`${field}.until`, 'It is before "from".');
    if (!guests && !playerSecret)
      throw badField(`${field}.guests`, 'Without guests, "playerSecret" is required.');

    const { seedMatters, ...description } = inField(`${field}.settings`, () =>
      describe(rules, board.settings),
    );
    if (board.rewards.length && (description.seed || !seedMatters)) {
      const reason = description.seed ? 'everyone plays the same seed' : 'one replay would win on any seed';
      throw badField(
        `${field}.rewards`,
        `This board cannot give rewards: ${reason}, so a winning run could be copied.`,
      );
    }
    const rewards = readRewards(`${field}.rewards`, board.rewards, folder, taken);
    return { ...board, ...description, name, guests, rewards };
  });
}
