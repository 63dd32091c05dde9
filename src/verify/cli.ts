#!/usr/bin/env node
import { createReadStream } from 'node:fs';
import { ReplayError } from '../engine/replay/error.js';
import { readReplay } from '../engine/replay/format.js';
import { LIMITS } from '../engine/replay/limits.js';
import type { Rules } from '../engine/rules.js';
import { readArguments, usage } from './arguments.js';
import { readLimits } from './expectation.js';
import { rulesByGame } from './rules-list.js';
import { verdict } from './verdict.js';

const REFUSED = 1;
const MISUSED = 2;

const games: Rules[] = Object.values(rulesByGame);

/** Stops reading where the text is sure to be refused, so that endless input cannot fill the memory. */
async function readText(file: string): Promise<string> {
  const source: AsyncIterable<Uint8Array> = file === '-' ? process.stdin : createReadStream(file);
  const decoder = new TextDecoder();
  let text = '';
  for await (const chunk of source) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > 2 * LIMITS.maxLength) return text;
  }
  if (/[\0\ufffd]/.test(text))
    throw new ReplayError('malformed', 'The replay is not plain text. Save it as UTF-8.');
  return text;
}

async function respond(args: string[]): Promise<string> {
  const { help, positionals, expected, limits } = readArguments(games, args);
  const [command, file = '-', ...others] = positionals;
  if (help || command === 'help') return usage(games);
  if (command !== 'verify') throw new Error('The command is "arcade-elements verify FILE".');
  if (others.length) throw new Error('It takes one file at a time.');
  if (expected.anySeed === 'seed' in expected) throw new Error('Give either --seed or --any-seed.');
  if (positionals.length === 1 && process.stdin.isTTY) throw new Error('Name a file, or pipe a replay in.');
  const text = await readText(file);
  const game = expected.game ?? readReplay(text, games, readLimits(limits)).rules.game;
  return JSON.stringify(verdict(games, text, { ...expected, game }, limits), null, 2);
}

try {
  console.log(await respond(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof Error)) throw error;
  const refused = error instanceof ReplayError && error.code !== 'bad-expected';
  if (refused) console.log(JSON.stringify({ error: { code: error.code, message: error.message } }, null, 2));
  console.error(refused ? error.message : `${error.message}\nSee arcade-elements --help.`);
  process.exitCode = refused ? REFUSED : MISUSED;
}
