import type { Rules } from '../rules.js';
import { BitReader, BitWriter } from './bits.js';
import { malformed } from './error.js';

// A command is the ticks since the one before, its kind, and its arguments. Each number is stored as the
// difference from its counterpart in the command before (for arguments, the one before of the same kind),
// so steady input costs about a bit for each number.

export class InputWriter {
  count = 0;
  readonly #bits = new BitWriter();
  readonly #values: number[][] = [];
  #tick = 0;
  #wait = 0;
  #kind = 0;

  /** The characters written so far. */
  get length(): number {
    return this.#bits.letters.length;
  }

  write(tick: number, kind: number, values: number[]): void {
    const wait = tick - this.#tick;
    const before = this.#values[kind];
    this.#bits.writeNumber(wait - this.#wait);
    this.#bits.writeNumber(kind - this.#kind);
    values.forEach((value, index) => this.#bits.writeNumber(value - (before?.[index] ?? 0)));
    this.#values[kind] = values;
    this.#tick = tick;
    this.#wait = wait;
    this.#kind = kind;
    this.count++;
  }

  toString(): string {
    return this.#bits.toString();
  }
}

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
