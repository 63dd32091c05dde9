import { clamp, type Point, type Size, times } from '../../../kit/rules.js';

const CELL = 40;

/** Files things by where they are, so that finding those near a point does not mean trying them all. */
export class Grid<Item extends Point> {
  readonly #columns: number;
  readonly #rows: number;
  readonly #cells: Item[][];
  /** The cells that may hold anything, so that a quiet field is quick to clear. */
  readonly #used: Item[][] = [];

  constructor({ width, height }: Size) {
    this.#columns = Math.ceil(width / CELL);
    this.#rows = Math.ceil(height / CELL);
    this.#cells = times(this.#columns * this.#rows, () => []);
  }

  clear(): void {
    // Popping keeps each cell's storage, which setting its length would give up.
    for (let cell; (cell = this.#used.pop());) while (cell.length) cell.pop();
  }

  /** Files an item under every point within its reach. */
  add(item: Item, reachX: number, reachY: number): void {
    const left = this.#column(item.x - reachX);
    const right = this.#column(item.x + reachX);
    const bottom = this.#row(item.y + reachY);
    for (let row = this.#row(item.y - reachY); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = this.#cells[row * this.#columns + column];
        if (cell?.push(item) === 1) this.#used.push(cell);
      }
    }
  }

  /** The items that may reach a point. The caller may remove those that it has no more use for. */
  near(x: number, y: number): Item[] {
    return this.#cells[this.#row(y) * this.#columns + this.#column(x)] ?? [];
  }

  #column(x: number): number {
    return clamp(Math.floor(x / CELL), 0, this.#columns - 1);
  }

  #row(y: number): number {
    return clamp(Math.floor(y / CELL), 0, this.#rows - 1);
  }
}
