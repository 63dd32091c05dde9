import type { Leeway } from './leeway.js';
import { readLevels } from './notation.js';

/** As the first set, with springs, flips and shrinking. */
export const secondStages = [
  // A spring clears what no jump can.
  'spring 210, block 296 w36 h62 / block 170, spring 300, block 386 w36 h62 / spring 70, block 152 w44 h60, block 410 w40 h24',
  // Springs that must be jumped.
  'spring 250 w40, roof 300 w130 h24 / spring 70, block 156 w36 h62, spring 370 w50, roof 420 w90 h24 / spring 160 w60, roof 210 w100 h24, block 410 w40 h28',
  // Along the ceiling.
  'flip 130, block 260 w160 h66 / flip 90, block 190 w40 h66, roof 350 w30 h24 / flip 40, roof 190 w30 h28, block 296 w40 h68, roof 430 w44 h28',
  // A small square hops.
  'shrink 130, roof 220 w170 h86 / shrink 90, roof 140 w70 h86, block 330 w10 h10 / shrink 60, block 170 w12 h10, roof 246 w60 h86, block 380 w16 h10',
  // Up, and down again.
  'flip 110 w150, block 200 w50 h66, block 430 w30 h26 / block 160 w40 h26, flip 270, block 340 w14 h66, roof 440 w40 h28 / flip 30 w220, roof 160 w44 h28, roof 330 w16 h66, block 430 w50 h28',
  // Small steps.
  'shrink 90, block 200 w10 h10, block 320 w10 h10 / shrink 70, block 160 w10 h10, block 268 w10 h10, block 376 w10 h10 / shrink 50 w270, block 150 w16 h12, block 262 w16 h12, block 440 w50 h30',
  // Landing on a spring.
  'block 190 w30 h26, spring 250 w70, block 376 w20 h58 / spring 60, block 146 w36 h62, spring 262, block 350 w36 h62 / block 150 w58 h30, spring 250 w40, block 346 w22 h58, roof 490 w30',
  // Fast on the ceiling.
  'flip 60, fast 140, roof 300 w110 h16 / flip 40, fast 110, block 130 w30 h68, roof 270 w116 h22 / fast 40 w250, block 150 w112 h24, flip 300, roof 440 w54 h30',
  // The blocks move, and the square is small.
  'shrink 90, pop 300 w20 h12 / shrink 60, drop 190 w20 h14, lift 270 w30 h30, pop 400 w24 h12 / shrink 50, charge 170 w24 h14, drop 290 w24 h14, pop 410 w26 h14',
  // Walls that come late.
  'spring 110, pop 194 w40 h62, pop 440 w40 h26 / spring 60, drop 146 w36 h62, bounce 400 w34 h26 / drop 150 w64 h30, spring 276, pop 362 w36 h62, lift 490 w30 h30',
  // Small, and upside down.
  'flip 80, shrink 170, block 230 w60 h86, roof 390 w20 h12 / shrink 50, block 160 w24 h14, flip 250, roof 400 w26 h14 / flip 30, shrink 90, roof 170 w30 h14, roof 280 w30 h14, roof 390 w30 h14',
  // Long flights.
  'fast 70, spring 130, block 240 w96 h58 / block 150 w62 h32, fast 250, spring 270, block 384 w90 h58 / fast 40, spring 140 w170, roof 230 w150 h24, slow 400, block 470 w30 h34',
  // Jumping while the floor changes sides.
  'flip 90 w130, block 160 w50 h66, roof 290 w30 h66, block 410 w60 h32 / block 150 w62 h32, flip 260 w250, roof 400 w62 h32 / flip 30 w210, roof 150 w64 h32, block 390 w66 h32',
  // Changes of size and speed.
  'shrink 60 w240, fast 90, block 190 w60 h12, block 410 w90 h20 / block 150 w66 h32, shrink 270, slow 290, block 350 w12 h14, block 426 w12 h14 / shrink 40 w280, pop 140 w32 h16, drop 246 w32 h16, charge 410 w70 h32',
  // Everything.
  'spring 40, block 122 w44 h62, flip 260, roof 400 w66 h32 / flip 20 w230, roof 140 w70 h32, shrink 290, pop 380 w30 h16, drop 484 w24 h16 / shrink 40 w170, drop 130 w32 h16, spring 222, pop 304 w44 h62, block 506 w18 h28',
].flatMap(readLevels);

/** A line for each stage. */
// prettier-ignore
export const secondLeeway: readonly Leeway[] = [
  [-27, 41], [-2, 23], [0, 19],
  [-20, 23], [0, 7], [-10, 19],
  [-24, 25], [-13, 33], [-6, 14],
  [-22, 31], [-6, 35], [-10, 25],
  [-15, 15], [-7, 13], [-4, 13],
  [-16, 37], [0, 25], [-8, 11],
  [-13, 25], [-4, 31], [-5, 5],
  [-10, 27], [-1, 31], [-5, 10],
  [-16, 41], [-10, 21], [-8, 19],
  [-13, 13], [-4, 21], [-5, 3],
  [-14, 27], [-8, 23], [-4, 25],
  [-12, 41], [-5, 14], [-6, 7],
  [-7, 15], [-5, 7], [-4, 17],
  [-10, 9], [-5, 15], [-6, 13],
  [0, 15], [-2, 4], [-4, 0],
];
