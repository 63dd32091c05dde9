import type { Leeway } from './leeway.js';
import { readLevels } from './notation.js';

/** Three rows to a stage. Each stage brings one idea, and its tightest window is no wider than the last's. */
export const firstStages = [
  // One block at a time.
  'block 340 / block 270 / block 190, block 420',
  // Low and wide.
  'block 280 w40 h10 / block 250 w60 h10 / block 160 w40 h10, block 390 w56 h10',
  // Tall.
  'block 290 h30 / block 230 w14 h36 / block 170 w40 h10, block 410 w14 h36',
  // Rhythm.
  'block 200, block 380 / block 140 h14, block 315 h14, block 490 h14 / block 140 h14, block 310 h24, block 480 h34',
  // Roofs punish a jump.
  'roof 200 w160 / roof 110 w100, block 330, roof 450 / block 150 h26, roof 244 w84, block 410 h26',
  // Two blocks, one jump.
  'block 260 w14, block 300 w14 / block 160 w14, block 205 w14, block 400 w14 h30 / block 150 w12 h16, block 214 w12 h16, block 360 w12 h16, block 424 w12 h16',
  // Out of the floor.
  'pop 320 h26 / block 170, pop 370 w40 / pop 150 h26, pop 312 w30 h26, pop 474 w38 h30',
  // Faster.
  'fast 120, block 340 w60 h14 / fast 90, block 250 w110 h12 / block 148 w28, fast 220, roof 240 w50, block 390 w116 h14',
  // Out of the ceiling.
  'drop 320 w30 h26 / drop 190 w30 h30, roof 300 w50, drop 440 w30 h30 / drop 150 w30 h30, pop 305 w50, drop 480 w30 h34',
  // Blocks that make way.
  'lift 300 w40 h30 / lift 170 w30 h30, block 300 w30 h30, lift 420 w30 h30 / drop 166 w36 h30, lift 268 w40 h32, pop 400 w40 h32',
  // Slower.
  'slow 150, block 320 / slow 80, block 170 w14, block 294 w14, block 418 w14 / block 150 w50, slow 240, block 332 h34, block 428 w40 h16',
  // Blocks that slide.
  'charge 280 w30 h26 / flee 300 w30 h26 / charge 160 w40 h34, flee 418 w40 h30',
  // Blocks that bounce.
  'bounce 300 / bounce 180, roof 280 w50, bounce 420 / bounce 150 w24 h24, bounce 310 w30 h30, bounce 466 w34 h34',
  // Changes of speed within a row.
  'fast 60 w240, block 180 w100 h16, slow 300, pop 430 h30 / slow 60 w170, drop 160 h28, fast 230, lift 250 w40 h30, block 390 w110 h20 / fast 60 w220, pop 168 w102 h32, slow 280 w130, block 360 h24, fast 410, roof 460 w70',
  // Everything.
  'block 130 w12 h30, block 176 w12 h30, drop 300 w56 h28, block 465 w14 h38, pop 490 w20 h30 / bounce 150 w30, drop 306 w50 h30, fast 380, pop 484 w46 h32 / pop 140 w40 h30, lift 240 w30 h30, charge 350 w70 h34, drop 500 w36 h34',
].flatMap(readLevels);

/** A line for each stage. */
// prettier-ignore
export const firstLeeway: readonly Leeway[] = [
  [-22, 33], [-22, 47], [-6, 17],
  [-24, 45], [-18, 47], [0, 19],
  [-31, 43], [-20, 55], [-9, 19],
  [-11, 25], [0, 3], [0, 5],
  [-18, 37], [0, 7], [-3, 19],
  [-27, 41], [-7, 21], [-5, 16],
  [-37, 37], [-6, 27], [-4, 6],
  [-22, 29], [-16, 37], [-3, 7],
  [-39, 37], [-13, 13], [-5, 5],
  [-35, 41], [-9, 17], [-8, 21],
  [-28, 37], [-9, 17], [-5, 15],
  [-29, 45], [-35, 41], [-7, 16],
  [-32, 41], [-8, 17], [-5, 7],
  [-9, 15], [-7, 9], [-8, 3],
  [-1, 3], [-5, 3], [-3, 1],
];
