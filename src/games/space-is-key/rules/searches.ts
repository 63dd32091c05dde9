import { conflict } from './conflict.js';
import { generateRow } from './endless.js';
import { impassable, pressTicks } from './solver.js';

/** What searches for ways through a row, or for a row that has one. */
export const searches = { conflict, generateRow, impassable, pressTicks };
