import { clamp, type Point, times, within } from '../../../kit/rules.js';
import { BOARD, TILE } from './grid.js';

const SIDE = 2 * TILE;
const ACROSS = Math.ceil(BOARD.width / SIDE);
const DOWN = Math.ceil(BOARD.height / SIDE);

const columnAt = (x: number): number => clamp(Math.floor(x / SIDE), 0, ACROSS - 1);
const rowAt = (y: number): number => clamp(Math.floor(y / SIDE), 0, DOWN - 1);

export function cellAt({ x, y }: Point): number {
  return rowAt(y) * ACROSS + columnAt(x);
}

/** Things sorted into squares of the board, so that finding those near a place looks at few others. */
export class Cells<Thing extends Point & { readonly cell: number }> {
  /** Counts the squares and things that searches look at. */
  looks = 0;
  readonly #cells = times(ACROSS * DOWN, () => new Set<Thing>());

  add(thing: Thing): void {
    this.#cells[thing.cell]?.add(thing);
  }

  /** Returns whether it was here. */
  delete(thing: Thing): boolean {
    return !!this.#cells[thing.cell]?.delete(thing);
  }

  /** The things within `reach` of a place, up to `most` of them. Their order is the same in every run. */
  near(place: Point, reach: number, most = Infinity): Thing[] {
    const found: Thing[] = [];
    const left = columnAt(place.x - reach);
    const right = columnAt(place.x + reach);
    const bottom = rowAt(place.y + reach);
    for (let row = rowAt(place.y - reach); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = this.#cells[row * ACROSS + column];
        this.looks++;
        if (!cell?.size) continue;
        for (const thing of cell) {
          this.looks++;
          if (within(place, thing, reach) && found.push(thing) === most) return found;
        }
      }
    }
    return found;
  }
}
