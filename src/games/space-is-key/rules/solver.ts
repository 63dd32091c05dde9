import { nearest } from '../../../kit/rules.js';
import { blockAt, jumpHeight, jumpTicks, type Physics, trackOf } from './physics.js';
import type { Piece, Row } from './pieces.js';

/** A way through a row. Each jump may be pressed at any of `window` ticks, whenever the others were. */
export interface Solution {
  /** Infinity where the row needs no jump. */
  readonly window: number;
  /** The tick of the row at which each jump's window opens. */
  readonly jumps: readonly number[];
}

/** The fewest ticks between the openings of two windows, given that a press before landing is kept. */
export function jumpSpacing(physics: Physics, window: number): number {
  return jumpTicks(physics) + Math.max(0, window - 1 - physics.balance.keptTicks);
}

/** Searches one row for ways through, trying each take-off once. */
class Search {
  /** The block that stopped the attempt that came furthest. */
  blocker: Piece | undefined;
  readonly #physics: Physics;
  readonly #row: Row;
  readonly #track: number[];
  readonly #safeJumps: boolean[] = [];
  #furthest = -1;

  constructor(physics: Physics, row: Row) {
    this.#physics = physics;
    this.#row = row;
    this.#track = trackOf(physics, row);
  }

  /** The jumps that clear the row with windows of `window` ticks, each as late as it can be. */
  plan(window: number): number[] | undefined {
    const flight = jumpTicks(this.#physics);
    const spacing = jumpSpacing(this.#physics, window);
    const tried = new Set<number>();
    const onwards = (landing: number, earliest: number): number[] | undefined => {
      let crash = landing;
      while (crash < this.#track.length && !this.#hits(crash, 0)) crash++;
      if (crash >= this.#track.length) return [];
      let safeTicks = 0;
      for (let tick = crash - 1; tick >= earliest; tick--) {
        this.#safeJumps[tick] ??= this.#flies(tick, flight);
        safeTicks = this.#safeJumps[tick] ? safeTicks + 1 : 0;
        if (safeTicks < window || tried.has(tick)) continue;
        tried.add(tick);
        const rest = onwards(tick + flight, tick + spacing);
        if (rest) return [tick, ...rest];
      }
      return undefined;
    };
    return onwards(0, 0);
  }

  #flies(takeOff: number, flight: number): boolean {
    for (let ticks = 1; ticks <= flight && takeOff + ticks < this.#track.length; ticks++) {
      if (this.#hits(takeOff + ticks, jumpHeight(this.#physics, ticks))) return false;
    }
    return true;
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
