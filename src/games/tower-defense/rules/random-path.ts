import type { Random } from '../../../kit/rules.js';
import { COLUMNS, ROWS } from './grid.js';

const MIDDLE = ROWS / 2;

function vertical(from: number, to: number): string {
  return ` ${to > from ? 'D' : 'U'}${Math.abs(to - from)}`;
}

/** A road that swings up and down across the board. Half the time it has two entrances. */
export function randomPath(random: Random): string {
  const pickRow = (high: boolean): number =>
    high ? random.whole(1, MIDDLE - 2) : random.whole(MIDDLE + 2, ROWS - 2);
  const junction = random.whole(3, 5);
  let high = random.chance(0.5);
  const entrances = (random.chance(0.5) ? [high] : [high, !high]).map(pickRow);
  let road = ' R3';
  let row = MIDDLE;
  for (let column = junction + 3; column < COLUMNS - 2; high = !high) {
    const next = pickRow(high);
    const across = Math.min(random.whole(2, 3), COLUMNS - 2 - column);
    road += `${vertical(row, next)} R${across}`;
    row = next;
    column += across;
  }
  return entrances.map((start) => `0,${start} R${junction}${vertical(start, MIDDLE)}${road}`).join(';');
}
