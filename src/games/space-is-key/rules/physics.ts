// How the square and the blocks move. Jumping never changes the square's progress, and blocks move with that
// progress, so every attempt at a row meets the same blocks at the same ticks.

import { clamp, type Difficulty, sin, TICK, TICKS_PER_SECOND } from '../../../kit/rules.js';
import type { Balance } from './balance.js';
import { isZone, type Piece, ROW, type Row, SQUARE } from './pieces.js';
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

/** The ticks from take-off to landing. */
export function jumpTicks({ settings }: Physics): number {
  return Math.ceil((2 * TICKS_PER_SECOND * settings.jumpSpeed) / settings.gravity);
}

/** How far the square is off the floor, `ticks` after take-off. */
export function jumpHeight({ settings }: Physics, ticks: number): number {
  const seconds = ticks * TICK;
  return Math.max(0, seconds * (settings.jumpSpeed - (settings.gravity * seconds) / 2));
}

/** The multiple of the running speed that holds at `x`. Where zones overlap, the last one counts. */
export function paceAt({ balance }: Physics, row: Row, x: number): number {
  let pace = 1;
  for (const { kind, x: from, width } of row) {
    if (x >= from && x < from + width && isZone(kind)) pace = balance.zoneSpeed[kind];
  }
  return pace;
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
export function nearEdge({ balance: { slide } }: Physics, piece: Piece, x: number): number {
  if (piece.kind !== 'charge' && piece.kind !== 'flee') return piece.x;
  const ahead = clamp(piece.x + piece.width / 2 - x, -slide.reach, slide.reach);
  return clamp(piece.x + slide[piece.kind] * ahead, 0, ROW.length - piece.width);
}

/** The height of a block's underside while the square is at `x`. */
export function underside({ balance }: Physics, piece: Piece, x: number): number {
  const { trigger, bounce } = balance;
  const reach = Math.min(trigger.reach, piece.x - START);
  const moved = clamp((reach - piece.x + x) / (reach * trigger.share), 0, 1);
  switch (piece.kind) {
    case 'roof':
      return ROW.height - piece.height;
    case 'pop':
      return piece.height * (moved - 1);
    case 'drop':
      return (ROW.height - piece.height) * (1 - moved * moved);
    case 'lift':
      return balance.liftHeight * moved;
    case 'bounce': {
      const rise = sin((Math.PI * (piece.x + piece.width / 2 - x)) / bounce.length);
      return bounce.height * rise * rise;
    }
    default:
      return 0;
  }
}

/** The block that the square touches at `x` and `height` off the floor, if any. */
export function blockAt(physics: Physics, row: Row, x: number, height: number): Piece | undefined {
  const radius = physics.balance.hitRadius[physics.difficulty];
  const y = height + SQUARE / 2;
  for (const piece of row) {
    const near = nearEdge(physics, piece, x);
    const across = clamp(x, near, near + piece.width) - x;
    if (Math.abs(across) >= radius || isZone(piece.kind)) continue;
    const bottom = underside(physics, piece, x);
    const up = clamp(y, bottom, bottom + piece.height) - y;
    if (across * across + up * up < radius * radius) return piece;
  }
  return undefined;
}
