// Endless rows are built backwards: first the jumps and their windows, then blocks that fit under and between
// them. So each can be cleared, with any physics, and none needs the solver.

import { lerp, nearest, type Random } from '../../../kit/rules.js';
import type { Unlock } from './balance.js';
import type { Leap } from './behaviours.js';
import { LIMITS } from './notation.js';
import { flightHeight, flightTicks, jumpAt, type Physics, sizeAt, trackOf } from './physics.js';
import { isBlock, type Kind, type Piece, ROW, type Row, SQUARE, usualPiece } from './pieces.js';

const { smallestSide } = LIMITS;
const HEIGHT_STEP = 4;
/** A wall stands as far from a spring's flight as if that could start this many ticks early or late. */
const WALL_MARGIN = 3;

/** The take-offs from tick `first` to tick `last`, of a square of `size`. */
interface Flights {
  readonly first: number;
  readonly last: number;
  readonly leap: Leap;
  readonly size: number;
}

/** The widest block of `height` that all of the flights clear. */
function widestBlock(physics: Physics, track: number[], flights: Flights, height: number): Piece {
  const { first, last, leap, size } = flights;
  const radius = physics.balance.hitRadius[physics.difficulty] * size;
  const flight = flightTicks(physics, leap);
  let near = 0;
  let far = physics.balance.endless.lastPlace;
  for (let ticks = 0; ticks <= flight; ticks++) {
    const above = Math.max(0, flightHeight(physics, leap, ticks) + (size * SQUARE) / 2 - height);
    if (above > radius) continue;
    const reach = Math.sqrt(radius * radius - above * above);
    if (2 * ticks <= flight + 1) near = Math.max(near, nearest(track, last + ticks) + reach);
    if (2 * ticks >= flight - 1) far = Math.min(far, nearest(track, first + ticks) - reach);
  }
  const x = Math.floor(near) + 1;
  return { kind: 'block', x, width: Math.ceil(far) - 1 - x, height };
}

/** The same obstacle for a square that runs on the ceiling. */
function overturned(piece: Piece, betweenJumps: readonly Unlock[]): Piece {
  if (!isBlock(piece.kind)) return piece;
  return { ...piece, kind: betweenJumps.some(([kind]) => kind === piece.kind) ? 'block' : 'roof' };
}

/** Row number `index` of an endless run, counting from 0. */
export function generateRow(physics: Physics, random: Random, index: number): Row {
  const { balance, difficulty } = physics;
  const { endless } = balance;
  const { twists, springs } = endless;
  const ease = endless.halfwayRow / (endless.halfwayRow + index);
  const window = Math.round(lerp(endless.lastWindow[difficulty], endless.firstWindow[difficulty], ease));
  const pick = (unlocks: readonly Unlock[]): Kind | undefined => {
    const [kind, fromRow = 0] = random.pick(unlocks);
    return index >= fromRow ? kind : undefined;
  };

  const row: Piece[] = [];
  const zone = random.chance(endless.zoneShare) && pick(endless.zones);
  if (zone) row.push(usualPiece(zone, random.whole(ROW.height, ROW.length / 2)));
  const track = trackOf(physics, row);
  const firstPlace = random.between(endless.firstJump.from, endless.firstJump.to) + endless.headStart * ease;
  const twist = twists && random.chance(twists.share) && pick(twists.kinds);
  if (twist) row.push(usualPiece(twist, Math.max(0, Math.floor(firstPlace) - twists.runUp)));
  const leap = jumpAt(physics, row, firstPlace);
  const size = sizeAt(physics, row, firstPlace);
  const flight = flightTicks(physics, leap);

  /** Hangs something over the stretch that is run on the floor between two ticks. */
  const cover = (landing: number, takeOff: number): void => {
    const kind = pick(endless.betweenJumps);
    const x = Math.ceil(nearest(track, landing)) + SQUARE / 2;
    const width = Math.min(Math.floor(nearest(track, takeOff)) - SQUARE / 2, endless.lastPlace) - x;
    const usual = kind && usualPiece(kind, x);
    if (usual && width >= SQUARE) row.push({ ...usual, width: Math.min(width, 2 * usual.width) });
  };

  /** Puts something under a jump, as tall as chance and the window allow. */
  const obstruct = (takeOff: number): boolean => {
    const flights = { first: takeOff, last: takeOff + window - 1, leap, size };
    for (let height = random.whole(smallestSide, endless.tallest); ; height -= HEIGHT_STEP) {
      const fitted = widestBlock(physics, track, flights, Math.max(height, smallestSide));
      if (fitted.width < smallestSide) {
        if (height > smallestSide) continue;
        return false;
      }
      const block = { ...fitted, kind: pick(endless.underJumps) ?? 'block' };
      if (block.width > 2.5 * SQUARE && random.chance(endless.splitShare)) {
        const post = { ...block, width: SQUARE };
        row.push(post, { ...post, x: block.x + block.width - SQUARE });
      } else row.push(block);
      return true;
    }
  };

  /** Perhaps lays a spring where the square is at `tick`, with a wall beyond. Returns the ticks of its flight. */
  const launch = (tick: number): number | undefined => {
    const leap = balance.pieces.spring?.launches;
    if (!leap || !springs || twist || index < springs.fromRow || !random.chance(springs.share))
      return undefined;
    const flights = { first: tick - WALL_MARGIN, last: tick + WALL_MARGIN, leap, size };
    const wall = widestBlock(physics, track, flights, springs.wall);
    if (wall.width < smallestSide) return undefined;
    row.push(usualPiece('spring', Math.floor(nearest(track, tick))), wall);
    return flightTicks(physics, leap);
  };

  let takeOff = track.findIndex((x) => x >= firstPlace);
  let landing = 0;
  while (obstruct(takeOff)) {
    if (landing) cover(landing, takeOff);
    landing = takeOff + window - 1 + flight;
    const thrown = launch(landing);
    if (thrown) takeOff = landing += thrown;
    // A press that comes before the landing is kept, so the next window may open in the air.
    else takeOff += flight + Math.max(0, window - 1 - balance.keptTicks);
    if (random.chance(endless.gapShare)) takeOff += window + random.whole(endless.gap.from, endless.gap.to);
  }
  // Where the physics leave no room for a block, the first built-in row stands in. `conflict` has checked it.
  if (!landing) return nearest(balance.stageSets.first.rows, 0);
  cover(landing, track.length);
  row.sort((a, b) => a.x - b.x);
  return twist === 'flip' ? row.map((piece) => overturned(piece, endless.betweenJumps)) : row;
}
