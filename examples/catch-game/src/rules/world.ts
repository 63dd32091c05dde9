import {
  byDifficulty,
  commonSettings,
  lives,
  number,
  type Point,
  type ValuesOf,
  type World,
} from 'arcade-elements/kit/rules';

export const FIELD = { width: 420, height: 540 };
/** The heights at which things ripen, meet the basket, and hit the ground. */
export const BRANCH_Y = 112;
export const RIM_Y = 448;
export const GROUND_Y = 500;
/** Neither a thing's middle nor the basket's comes nearer than this to a side. */
export const MARGIN = 48;

export const settings = {
  ...commonSettings,
  /** How fast the first things fall, in pixels a second. */
  fallSpeed: number(60, 400, byDifficulty(150, 200, 270)),
  /** The chance that a bad thing falls beside a good one, at the start. */
  badChance: number(0, 1, byDifficulty(0.12, 0.25, 0.4)),
  /** How many bad things end the run. */
  lives: lives(9, byDifficulty(5, 3, 3)),
};

/** The numbers of the first edition. Replays depend on them, so a change after a release is a new edition. */
export const balance = {
  /** Pixels a second. */
  basketSpeed: 720,
  /** How far from the basket's middle a thing is caught. Bad things have to hit it more squarely. */
  reach: { good: 54, bonus: 54, bad: 38 },
  points: { good: 1, bonus: 5, bad: 0 },
  /** Each so many catches in a row raise the multiplier. */
  streakStep: 8,
  mostMultiplier: 5,
  ripeningTicks: 24,
  /** Ticks between two drops: at the start, in the long run, and in a shower. */
  beat: { first: 36, last: 11, shower: 7 },
  /** After this many drops, the game is halfway to its fastest. */
  halfway: 110,
  dropsPerLevel: 36,
  showerDrops: 24,
  /** The fastest that the trail of good things moves sideways, in pixels a second. Keys keep up with it. */
  trailSpeed: 400,
  /** The least distance from a good thing to the bad one beside it. */
  clearance: 84,
};

export interface Thing extends Point {
  readonly kind: 'good' | 'bonus' | 'bad';
  /** Counts up. The view picks a picture by it. */
  readonly variety: number;
  readonly fallSpeed: number;
  previousY: number;
  /** Ticks since it appeared. */
  age: number;
}

export type Happening =
  | { readonly kind: 'catch' | 'bonus'; readonly thing: Thing; readonly points: number }
  | { readonly kind: 'hurt' | 'miss' | 'dodge'; readonly thing: Thing }
  | { readonly kind: 'level' };

export interface Orchard extends World<ValuesOf<typeof settings>, typeof balance, Happening> {
  /** It heads for `goal` at `effort` percent of its top speed. */
  readonly basket: { x: number; previousX: number; goal: number; effort: number };
  /** Good things fall in rows of one variety. `stride` is the way to the next, as a share of the longest. */
  readonly trail: { x: number; stride: number; left: number; variety: number };
  things: Thing[];
  nextDropTick: number;
  /** Drops so far, showers aside. */
  drops: number;
  showerLeft: number;
  lives: number;
  caught: number;
  streak: number;
  bestStreak: number;
}
