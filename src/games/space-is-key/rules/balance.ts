import { byDifficulty } from '../../../kit/rules.js';
import type { Kind } from './pieces.js';
import { firstStages } from './stages.js';

/** A kind that endless rows may use, and the row from which they may. */
type Unlock = readonly [Kind, number];

const underJumps: readonly Unlock[] = [
  ['block', 0],
  ['block', 0],
  ['pop', 6],
  ['drop', 12],
  ['charge', 18],
];
const betweenJumps: readonly Unlock[] = [
  ['roof', 3],
  ['lift', 15],
];
const zones: readonly Unlock[] = [
  ['fast', 9],
  ['slow', 21],
];

export const firstEdition = {
  rows: firstStages,
  /** The radius of the part of the square that can be hit. It stays inside the square at every angle. */
  hitRadius: byDifficulty(7, 9, 10),
  /** A press is kept if the square lands within this many ticks. */
  keptTicks: 7,
  /** Ticks for which the square is out of sight before a stage, and after a death. */
  stageTicks: 54,
  deathTicks: 21,
  score: { row: 100, death: 10, least: 10 },
  /** Multiples of the running speed. */
  zoneSpeed: { fast: 1.5, slow: 0.7 },
  /** Blocks pop, drop or lift once the square is within `reach` pixels, while it runs `share` of that. */
  trigger: { reach: 170, share: 0.35 },
  /** The room under a block that has lifted. */
  liftHeight: 30,
  /** Pixels that a block slides for each that the square runs, once the square is within `reach`. */
  slide: { charge: 0.6, flee: -0.3, reach: 200 },
  /** A bouncing block lands each time the square has run `length` pixels. */
  bounce: { height: 56, length: 190 },
  endless: {
    /** Timing windows in ticks: the first row's, and the one that later rows come ever closer to. */
    firstWindow: byDifficulty(24, 18, 14),
    lastWindow: byDifficulty(8, 5, 3),
    /** The row by which windows have narrowed half the way. */
    halfwayRow: 14,
    /** The stretch in which the first jump's window opens, once rows are at their hardest. */
    firstJump: { from: 60, to: 110 },
    /** Pixels by which that stretch lies further on in the first row. */
    headStart: 110,
    /** The last pixel that a block may cover. */
    lastPlace: 535,
    tallest: 38,
    /** Shares of rows with a zone, of jumps with a gap after them, and of wide blocks split in two. */
    zoneShare: 0.4,
    gapShare: 0.45,
    splitShare: 0.4,
    /** The length of such a gap, in ticks. */
    gap: { from: 14, to: 32 },
    underJumps,
    betweenJumps,
    zones,
  },
};

export type Balance = typeof firstEdition;
