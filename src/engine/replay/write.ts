import { settingsOf } from '../rules.js';
import type { Run } from '../run.js';
import { seal } from './envelope.js';
import type { InputWriter } from './input-log.js';

export const FORMAT = { letters: 'ae', version: 1 };

export function writeReplay({ rules, setup, world }: Run, log: InputWriter): string {
  const { edition, seed, difficulty, settings } = setup;
  const values = settingsOf(rules, edition).map(([name]) => settings[name]);
  const header = [rules.game, edition, seed, difficulty, world.tick, log.count, ...values];
  return seal(FORMAT, header, log.toString());
}
