import type { Difficulty } from '../../../kit/rules.js';
import type { firstEdition } from './edition-1/index.js';

/** An edition's whole table. What the first edition lacks is optional, and without its row it does not happen. */
export type Balance = typeof firstEdition & {
  /** The ship keeps its bombs. Without this, a bomb goes off as it is picked up. */
  readonly bombs?: {
    readonly atStart: Readonly<Record<Difficulty, number>>;
    /** The fewest that the next ship comes with. */
    readonly afterCrash: number;
    readonly most: number;
    /** Seconds for which a bomb shields the ship, and before the next can go off. */
    readonly cover: number;
    /** Whether a hit costs a ship that has bombs only those, and sets one of them off. */
    readonly automatic: Readonly<Record<Difficulty, boolean>>;
  };
  readonly gems?: {
    readonly points: number;
    /** This many make a bomb. */
    readonly perBomb: number;
    /** They burst out at up to this speed, lose `drag` of it a second, and then sink until they fade. */
    readonly burstSpeed: number;
    readonly drag: number;
    readonly sinkSpeed: number;
    readonly life: number;
    readonly magnetRadius: number;
  };
  /** How much the seed changes a stage, besides mirroring its waves. */
  readonly variety?: {
    /** The chance that a wave changes places with the next. */
    readonly swaps: number;
    /** The largest share of the field's width that a formation leaves unused. */
    readonly narrowing: number;
  };
};
