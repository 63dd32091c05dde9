import { byDifficulty } from '../../../kit/rules.js';

export const firstEdition = {
  /** Pixels a second. */
  fastestFall: byDifficulty(230, 290, 250),
  /** The share of its speed that the bird keeps when it bounces off the ceiling. */
  bounce: 0.4,
  /** The first pipe is at least this far along, and leaves time for one flap's arc and `seconds` more. */
  firstPipe: { least: 400, seconds: 1 },
  /** The least pipe that shows above and below an opening. */
  margin: 44,
  pipesPerLevel: 10,
  /** No course asks for presses closer together than this many ticks. */
  pressTicks: 12,
  /** The least room that a gap must leave above and below the arc of a flap. */
  leastSlack: 8,
  /** The share of the bird's reach that the step from one opening to the next may take. */
  demand: byDifficulty(0.5, 0.75, 1),
  /** Pipes over which that demand rises from a third to all of it. */
  warmUp: 6,
  drift: {
    fromLevel: 3,
    /** Pixels that an opening strays, added with each level. */
    growth: 14,
    most: byDifficulty(42, 56, 56),
    /** The share of pipes that drift. */
    share: 0.6,
    /** Pixels of scrolling for one swing there and back. */
    wavelength: 260,
  },
  medals: [10, 20, 30, 40],
};

export type ObstacleKind = 'pinwheels' | 'pencils';

/** What a later edition may add to the first one's table. */
interface Additions {
  /** Obstacles take the place of pipes with even numbers, so that two never stand side by side. */
  readonly obstacles?: {
    /** The number of the first gate of each kind, counting from 1. */
    readonly debuts: readonly { readonly kind: ObstacleKind; readonly gate: number }[];
    /** The share of those places that they take. */
    readonly share: number;
  };
  readonly collectibles?: {
    /** The share of gates that have one before them. */
    readonly share: number;
    /** The share of its usual size that the step to such a gate keeps, which leaves reach for the detour. */
    readonly step: number;
    /** How far the bird must stray from the safest arc to touch one, as a share of the room around that arc. */
    readonly detour: { readonly least: number; readonly most: number };
  };
}

export type Balance = typeof firstEdition & Additions;

export const secondEdition: Balance = {
  ...firstEdition,
  obstacles: {
    debuts: [
      { kind: 'pinwheels', gate: 16 },
      { kind: 'pencils', gate: 26 },
    ],
    share: 0.55,
  },
  collectibles: { share: 0.4, step: 0.5, detour: { least: 0.4, most: 0.8 } },
};
