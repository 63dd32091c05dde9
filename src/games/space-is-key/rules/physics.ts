// How the square and the blocks move. Jumping never changes the square's progress, and blocks move with that
// progress, so every attempt at a row meets the same blocks at the same ticks.

import { clamp, type Difficulty, lerp, sin, TICK, TICKS_PER_SECOND } from '../../../kit/rules.js';
import type { Balance } from './balance.js';
import type { Behaviour, Leap, Trigger } from './behaviours.js';
import { type Piece, ROW, type Row, SQUARE } from './pieces.js';
import type { Settings } from './settings.js';

/** What decides motion. A run's world is one. */
export interface Physics {
  readonly settings: Pick<Settings, 'runSpeed' | 'jumpSpeed' | 'gravity'>;
  readonly difficulty: Difficulty;
  readonly balance: Balance;
}

/** Where the square's centre is as it enters a row, and once it has left. */
export const START = -SQUARE / 2;
export const FINISH = ROW.length + SQUARE / 2;

/** How far the square can rise before it meets the ceiling. */
export const HEADROOM = ROW.height - SQUARE;

/** The leap of a square of the usual size. */
export const JUMP: Leap = { speed: 1, gravity: 1 };

const STANDS: Behaviour = {};

export function behaviourOf({ balance }: Physics, { kind }: Pick<Piece, 'kind'>): Behaviour {
  return balance.pieces[kind] ?? STANDS;
}

export function covers(piece: Piece, x: number): boolean {
  return x >= piece.x && x < piece.x + piece.width;
}

/** The ticks from take-off to landing. */
export function flightTicks({ settings }: Physics, leap: Leap): number {
  return Math.ceil(
    (2 * TICKS_PER_SECOND * settings.jumpSpeed * leap.speed) / (settings.gravity * leap.gravity),
  );
}

/** How far the square is off the floor, `ticks` after take-off. A spring throws it no higher than the ceiling. */
export function flightHeight({ settings }: Physics, leap: Leap, ticks: number): number {
  const seconds = ticks * TICK;
  const height =
    seconds * (settings.jumpSpeed * leap.speed - (settings.gravity * leap.gravity * seconds) / 2);
  return clamp(height, 0, leap === JUMP ? Infinity : HEADROOM);
}

/** The leap that a press gives at `x`. */
export function jumpAt(physics: Physics, row: Row, x: number): Leap {
  for (const piece of row) {
    const shrinks = covers(piece, x) && behaviourOf(physics, piece).shrinks;
    if (shrinks) return shrinks.leap;
  }
  return JUMP;
}

/** The leap of the spring under a square that stands at `x`, if there is one. */
export function launchAt(physics: Physics, row: Row, x: number): Leap | undefined {
  for (const piece of row) {
    const launches = covers(piece, x) && behaviourOf(physics, piece).launches;
    if (launches && !flipAt(physics, row, x)) return launches;
  }
  return undefined;
}

/** The multiple of the running speed that holds at `x`. Where zones overlap, the last one counts. */
function paceAt(physics: Physics, row: Row, x: number): number {
  let pace = 1;
  for (const piece of row) if (covers(piece, x)) pace = behaviourOf(physics, piece).pace ?? pace;
  return pace;
}

/** How much of a change that takes `length` pixels is done, `past` pixels after it began. It gathers speed. */
function fallen(past: number, length: number): number {
  const share = clamp(past / length, 0, 1);
  return share * share;
}

/** How far a zone has taken hold at `x`, from 0 to 1. It sets in from its near edge, and wears off from the far one. */
function holdOf(zone: Piece, length: number, x: number): number {
  return fallen(x - zone.x, length) - fallen(x - zone.x - zone.width, length);
}

/** How far the square has fallen from the floor to the ceiling at `x`, from 0 to 1. */
export function flipAt(physics: Physics, row: Row, x: number): number {
  let flip = 0;
  for (const piece of row) {
    const { flips } = behaviourOf(physics, piece);
    if (flips) flip += holdOf(piece, flips.length, x);
  }
  return Math.min(flip, 1);
}

/** The square's size at `x`, as a multiple of the usual one. */
export function sizeAt(physics: Physics, row: Row, x: number): number {
  let size = 1;
  for (const piece of row) {
    const { shrinks } = behaviourOf(physics, piece);
    if (shrinks) size = Math.min(size, lerp(1, shrinks.size, holdOf(piece, shrinks.length, x)));
  }
  return size;
}

/** How far above the floor the square's centre is at `x`, when it is `height` off the side that it runs on. */
export function centreHeight(physics: Physics, row: Row, x: number, height: number): number {
  const upright = height + (sizeAt(physics, row, x) * SQUARE) / 2;
  return lerp(upright, ROW.height - upright, flipAt(physics, row, x));
}

/** Where the square is one tick after being at `x`. */
export function advance(physics: Physics, row: Row, x: number): number {
  return x + physics.settings.runSpeed * TICK * paceAt(physics, row, x);
}

/** Where the square is at each tick of a row, up to the one at which it has left. */
export function trackOf(physics: Physics, row: Row): number[] {
  const track = [START];
  for (let x = START; x < FINISH;) track.push((x = advance(physics, row, x)));
  return track;
}

/** A block's near edge while the square is at `x`. */
export function nearEdge(physics: Physics, piece: Piece, x: number): number {
  const { slides } = behaviourOf(physics, piece);
  if (!slides) return piece.x;
  const ahead = clamp(piece.x + piece.width / 2 - x, -slides.reach, slides.reach);
  return clamp(piece.x + slides.share * ahead, 0, ROW.length - piece.width);
}

/** How much of its move a block has made while the square is at `x`, from 0 to 1. */
function moved(trigger: Trigger, piece: Piece, x: number): number {
  const reach = Math.min(trigger.reach, piece.x - START);
  return clamp((reach - piece.x + x) / (reach * trigger.share), 0, 1);
}

/** The height of a block's underside while the square is at `x`. */
export function underside(physics: Physics, piece: Piece, x: number): number {
  const { hangs, pops, drops, lifts, bounces } = behaviourOf(physics, piece);
  if (hangs) return ROW.height - piece.height;
  if (pops) return piece.height * (moved(pops, piece, x) - 1);
  if (drops) return (ROW.height - piece.height) * (1 - fallen(moved(drops, piece, x), 1));
  if (lifts) return lifts.room * moved(lifts, piece, x);
  if (!bounces) return 0;
  const rise = sin((Math.PI * (piece.x + piece.width / 2 - x)) / bounces.length);
  return bounces.height * rise * rise;
}

/** The block that the square touches at `x` and `height` off the side that it runs on, if any. */
export function blockAt(physics: Physics, row: Row, x: number, height: number): Piece | undefined {
  const fullRadius = physics.balance.hitRadius[physics.difficulty];
  let y: number | undefined;
  let radius: number | undefined;
  for (const piece of row) {
    const near = nearEdge(physics, piece, x);
    const across = clamp(x, near, near + piece.width) - x;
    if (Math.abs(across) >= fullRadius || behaviourOf(physics, piece).harmless) continue;
    y ??= centreHeight(physics, row, x, height);
    radius ??= fullRadius * sizeAt(physics, row, x);
    const bottom = underside(physics, piece, x);
    const up = clamp(y, bottom, bottom + piece.height) - y;
    if (across * across + up * up < radius * radius) return piece;
  }
  return undefined;
}
