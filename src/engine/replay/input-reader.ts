import type { Rules } from '../rules.js';
import { BitReader } from './bit-reader.js';
import { malformed } from './error.js';

export interface LoggedCommand {
  readonly tick: number;
  readonly name: string;
  readonly values: readonly number[];
}

/** Decodes one command at a time, so that memory does not grow with a run's length. */
export function* readInput(rules: Rules, text: string, count: number): Generator<LoggedCommand, undefined> {
  const bits = new BitReader(text);
  const commands = Object.entries(rules.commands);
  const latest: number[][] = [];
  let tick = 0;
  let wait = 0;
  let kind = 0;
  for (let done = 0; done < count; done++) {
    wait += bits.readNumber();
    kind += bits.readNumber();
    const command = commands[kind];
    if (!command || wait < 0) throw malformed('input');
    const [name, { args }] = command;
    const before = latest[kind];
    const values = args.map((_, index) => (before?.[index] ?? 0) + bits.readNumber());
    latest[kind] = values;
    tick += wait;
    yield { tick, name, values };
  }
}
