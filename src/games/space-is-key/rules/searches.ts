import { generateRow } from './endless.js';
import { impassable, pressTicks } from './solver.js';

/** What searches for ways through a row, or for a row that has one. */
export const searches = { generateRow, impassable, pressTicks };
