export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const BITS_PER_LETTER = 6;

/** Packs bits into URL-safe letters, highest bit first. */
export class BitWriter {
  readonly letters: number[] = [];
  #length = 0;

  write(value: number, width: number): void {
    for (const bit of value.toString(2).padStart(width, '0')) {
      const index = Math.floor(this.#length / BITS_PER_LETTER);
      const place = BITS_PER_LETTER - 1 - (this.#length++ % BITS_PER_LETTER);
      this.letters[index] = (this.letters[index] ?? 0) | (Number(bit) << place);
    }
  }

  /** Writes a signed exponential-Golomb code: 1 bit for 0, 3 bits for ±1, 5 bits up to ±3, and so on. */
  writeNumber(value: number): void {
    const code = value > 0 ? 2 * value : 1 - 2 * value;
    this.write(code, 2 * code.toString(2).length - 1);
  }

  toString(): string {
    return this.letters.map((letter) => ALPHABET[letter]).join('');
  }
}
