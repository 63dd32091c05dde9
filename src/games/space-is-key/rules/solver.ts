import { nearest } from '../../../kit/rules.js';
import type { Leap } from './behaviours.js';
import { blockAt, flightHeight, flightTicks, jumpAt, launchAt, type Physics, trackOf } from './physics.js';
import type { Piece, Row } from './pieces.js';

/** A way through a row. Each jump may be pressed at any of `window` ticks, whenever the others were. */
export interface Solution {
  /** Infinity where the row needs no jump. */
  readonly window: number;
  /** The tick of the row at which each jump's window opens. */
  readonly jumps: readonly number[];
}

/** Stands for the landing of a flight that hits a block. */
const CRASH = Infinity;

/** Searches one row for ways through, trying each take-off once. */
class Search {
  /** The block that stopped the attempt that came furthest. */
  blocker: Piece | undefined;
  readonly #physics: Physics;
  readonly #row: Row;
  readonly #track: number[];
  readonly #landings: number[] = [];
  readonly #stops: number[] = [];
  #furthest = -1;

  constructor(physics: Physics, row: Row) {
    this.#physics = physics;
    this.#row = row;
    this.#track = trackOf(physics, row);
  }

  /** The jumps that clear the row with windows of `window` ticks, each as late as it can be. */
  plan(window: number): number[] | undefined {
    const { keptTicks } = this.#physics.balance;
    const tried = new Set<number>();

    /** The rest of the way for a square that lands at some tick from `first` to `last`. */
    const onwards = (first: number, last: number): number[] | undefined => {
      const stop = this.#stop(first);
      if (stop >= this.#track.length) return [];
      const lastLaunch = Math.max(stop, last);
      const thrown = this.#launch(stop) && this.#launch(lastLaunch) && after(stop, lastLaunch);
      if (thrown) return thrown;
      // A press that comes just before the landing is kept, so a window may open in the air.
      const earliest = Math.max(first, last - keptTicks, last - window + 1);
      for (let opening = stop - window; opening >= earliest; opening--) {
        if (tried.has(opening)) continue;
        tried.add(opening);
        const rest = after(opening, opening + window - 1);
        if (rest) return [opening, ...rest];
      }
      return undefined;
    };

    /** The rest of the way for a square that takes off at some tick from `from` to `to`. */
    const after = (from: number, to: number): number[] | undefined => {
      let first = Infinity;
      let last = 0;
      for (let tick = from; tick <= to && last < CRASH; tick++) {
        const landing = (this.#landings[tick] ??= this.#fly(tick));
        first = Math.min(first, landing);
        last = Math.max(last, landing);
      }
      return last < CRASH ? onwards(first, last) : undefined;
    };

    return onwards(0, 0);
  }

  /** The tick at which a square that runs on from `from` meets a block or a spring, or has left the row. */
  #stop(from: number): number {
    if (from >= this.#track.length) return from;
    return (this.#stops[from] ??= this.#hits(from, 0) || this.#launch(from) ? from : this.#stop(from + 1));
  }

  /** The leap of the spring that throws a square standing there at `tick`. None does as it enters, or once it is hit. */
  #launch(tick: number): Leap | undefined {
    const leap = tick ? launchAt(this.#physics, this.#row, nearest(this.#track, tick)) : undefined;
    return leap && !this.#hits(tick, 0) ? leap : undefined;
  }

  /** The tick at which a square that takes off at `takeOff` lands. */
  #fly(takeOff: number): number {
    const physics = this.#physics;
    const leap = this.#launch(takeOff) ?? jumpAt(physics, this.#row, nearest(this.#track, takeOff));
    const landing = takeOff + flightTicks(physics, leap);
    for (let tick = takeOff + 1; tick <= landing && tick < this.#track.length; tick++) {
      if (this.#hits(tick, flightHeight(physics, leap, tick - takeOff))) return CRASH;
    }
    return landing;
  }

  #hits(tick: number, height: number): boolean {
    const block = blockAt(this.#physics, this.#row, nearest(this.#track, tick), height);
    if (block && tick > this.#furthest) {
      this.#furthest = tick;
      this.blocker = block;
    }
    return block !== undefined;
  }
}

/** The way through a row whose tightest window is widest, or undefined if there is none. */
export function solve(physics: Physics, row: Row): Solution | undefined {
  const search = new Search(physics, row);
  let best: Solution | undefined;
  for (let window = 1; ; window++) {
    const jumps = search.plan(window);
    if (!jumps) return best;
    if (!jumps.length) return { window: Infinity, jumps };
    best = { window, jumps };
  }
}

/** The block that no player can get past, or undefined if the row can be cleared. */
export function impassable(physics: Physics, row: Row): Piece | undefined {
  const search = new Search(physics, row);
  return search.plan(1) ? undefined : search.blocker;
}

/** The ticks of the row at which to press: the middle of each window. */
export function pressTicks(physics: Physics, row: Row): number[] {
  const { window = 0, jumps = [] } = solve(physics, row) ?? {};
  return jumps.map((opening) => opening + Math.floor(window / 2));
}
