import { BitWriter } from './bits.js';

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
