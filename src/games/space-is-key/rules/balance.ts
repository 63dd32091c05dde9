import { byDifficulty, type Difficulty } from '../../../kit/rules.js';
import type { Behaviour } from './behaviours.js';
import { firstLeeway, firstStages } from './first-stages.js';
import type { Leeway } from './leeway.js';
import type { Kind, Row } from './pieces.js';
import { secondLeeway, secondStages } from './second-stages.js';

/** A kind that endless rows may use, and the row from which they may. */
export type Unlock = readonly [kind: Kind, fromRow?: number];

type PerDifficulty = Readonly<Record<Difficulty, number>>;

interface Span {
  readonly from: number;
  readonly to: number;
}

export interface StageSet {
  readonly rows: readonly Row[];
  /** How far the seed may move each row's pieces. Without it, the rows stay as written. */
  readonly leeway?: readonly Leeway[];
}

interface Endless {
  /** Timing windows in ticks: the first row's, and the one that later rows come ever closer to. */
  readonly firstWindow: PerDifficulty;
  readonly lastWindow: PerDifficulty;
  /** The row by which windows have narrowed half the way. */
  readonly halfwayRow: number;
  /** The stretch in which the first jump's window opens, once rows are at their hardest. */
  readonly firstJump: Span;
  /** Pixels by which that stretch lies further on in the first row. */
  readonly headStart: number;
  /** The last pixel that a block may cover. */
  readonly lastPlace: number;
  readonly tallest: number;
  /** Shares of rows with a change of speed, of jumps with a gap after them, and of wide blocks split in two. */
  readonly zoneShare: number;
  readonly gapShare: number;
  readonly splitShare: number;
  /** The length of such a gap, in ticks. */
  readonly gap: Span;
  readonly underJumps: readonly Unlock[];
  readonly betweenJumps: readonly Unlock[];
  readonly zones: readonly Unlock[];
  /** A share of rows lies in one of these zones, which begins `runUp` pixels before the first jump. */
  readonly twists?: { readonly share: number; readonly kinds: readonly Unlock[]; readonly runUp: number };
  /** From `fromRow` on, a share of jumps is followed by a spring, and a wall that is `wall` high. */
  readonly springs?: { readonly share: number; readonly fromRow: number; readonly wall: number };
}

export interface Balance {
  readonly pieces: Readonly<Partial<Record<Kind, Behaviour>>>;
  readonly stageSets: { readonly first: StageSet; readonly second?: StageSet };
  /** The radius of the part of the square that can be hit. It stays inside the square at every angle. */
  readonly hitRadius: PerDifficulty;
  /** A press is kept if the square lands within this many ticks. */
  readonly keptTicks: number;
  /** Ticks for which the square is out of sight before a stage, and after a death. */
  readonly stageTicks: number;
  readonly deathTicks: number;
  readonly score: { readonly row: number; readonly death: number; readonly least: number };
  readonly endless: Endless;
}

const trigger = { reach: 170, share: 0.35 };

export const firstEdition: Balance = {
  pieces: {
    block: {},
    roof: { hangs: true },
    pop: { pops: trigger },
    drop: { drops: trigger },
    lift: { lifts: { ...trigger, room: 30 } },
    charge: { slides: { share: 0.6, reach: 200 } },
    flee: { slides: { share: -0.3, reach: 200 } },
    bounce: { bounces: { height: 56, length: 190 } },
    fast: { harmless: true, pace: 1.5 },
    slow: { harmless: true, pace: 0.7 },
  },
  stageSets: { first: { rows: firstStages } },
  hitRadius: byDifficulty(7, 9, 10),
  keptTicks: 7,
  stageTicks: 54,
  deathTicks: 21,
  score: { row: 100, death: 10, least: 10 },
  endless: {
    firstWindow: byDifficulty(24, 18, 14),
    lastWindow: byDifficulty(8, 5, 3),
    halfwayRow: 14,
    firstJump: { from: 60, to: 110 },
    headStart: 110,
    lastPlace: 535,
    tallest: 38,
    zoneShare: 0.4,
    gapShare: 0.45,
    splitShare: 0.4,
    gap: { from: 14, to: 32 },
    underJumps: [['block'], ['block'], ['pop', 6], ['drop', 12], ['charge', 18]],
    betweenJumps: [
      ['roof', 3],
      ['lift', 15],
    ],
    zones: [
      ['fast', 9],
      ['slow', 21],
    ],
  },
};

export const secondEdition: Balance = {
  ...firstEdition,
  pieces: {
    ...firstEdition.pieces,
    // With the default jump, a spring's flight is 78 high and 209 long, and a small square's 26 and 96.
    spring: { harmless: true, launches: { speed: 1.2, gravity: 0.92 } },
    flip: { harmless: true, flips: { length: 60 } },
    shrink: { harmless: true, shrinks: { size: 0.5, length: 20, leap: { speed: 0.87, gravity: 1.46 } } },
  },
  stageSets: {
    first: { rows: firstStages, leeway: firstLeeway },
    second: { rows: secondStages, leeway: secondLeeway },
  },
  endless: {
    ...firstEdition.endless,
    twists: {
      share: 0.3,
      kinds: [
        ['flip', 24],
        ['shrink', 30],
      ],
      runUp: 70,
    },
    springs: { share: 0.2, fromRow: 12, wall: 60 },
  },
};
