// Endless rows are built backwards: first the jumps and their windows, then blocks that fit under and between
// them. So each can be cleared, with any physics, and none needs the solver.

import { lerp, nearest, type Random } from '../../../kit/rules.js';
import { LIMITS } from './notation.js';
import { jumpHeight, jumpTicks, type Physics, trackOf } from './physics.js';
import { type Kind, type Piece, ROW, type Row, SQUARE, usualPiece } from './pieces.js';
import { jumpSpacing } from './solver.js';

const { smallestSide } = LIMITS;
const HEIGHT_STEP = 4;

/** The widest block of `height` that every take-off from tick `first` to tick `last` clears. */
function widestBlock(physics: Physics, track: number[], first: number, last: number, height: number): Piece {
  const radius = physics.balance.hitRadius[physics.difficulty];
  const flight = jumpTicks(physics);
  let near = 0;
  let far = physics.balance.endless.lastPlace;
  for (let ticks = 0; ticks <= flight; ticks++) {
    const above = Math.max(0, jumpHeight(physics, ticks) + SQUARE / 2 - height);
    if (above > radius) continue;
    const reach = Math.sqrt(radius * radius - above * above);
    if (2 * ticks <= flight + 1) near = Math.max(near, nearest(track, last + ticks) + reach);
    if (2 * ticks >= flight - 1) far = Math.min(far, nearest(track, first + ticks) - reach);
  }
  const x = Math.floor(near) + 1;
  return { kind: 'block', x, width: Math.ceil(far) - 1 - x, height };
}

/** Row number `index` of an endless run, counting from 0. */
export function generateRow(physics: Physics, random: Random, index: number): Row {
  const { balance, difficulty } = physics;
  const { endless } = balance;
  const ease = endless.halfwayRow / (endless.halfwayRow + index);
  const window = Math.round(lerp(endless.lastWindow[difficulty], endless.firstWindow[difficulty], ease));
  const pick = (unlocks: typeof endless.zones): Kind | undefined => {
    const [kind, fromRow] = random.pick(unlocks);
    return index >= fromRow ? kind : undefined;
  };

  const row: Piece[] = [];
  const zone = random.chance(endless.zoneShare) && pick(endless.zones);
  if (zone) row.push(usualPiece(zone, random.whole(ROW.height, ROW.length / 2)));
  const track = trackOf(physics, row);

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
    for (let height = random.whole(smallestSide, endless.tallest); ; height -= HEIGHT_STEP) {
      const fitted = widestBlock(
        physics,
        track,
        takeOff,
        takeOff + window - 1,
        Math.max(height, smallestSide),
      );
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

  const firstPlace = random.between(endless.firstJump.from, endless.firstJump.to) + endless.headStart * ease;
  let takeOff = track.findIndex((x) => x >= firstPlace);
  let landing = 0;
  while (obstruct(takeOff)) {
    if (landing) cover(landing, takeOff);
    landing = takeOff + window - 1 + jumpTicks(physics);
    takeOff += jumpSpacing(physics, window);
    if (random.chance(endless.gapShare)) takeOff += window + random.whole(endless.gap.from, endless.gap.to);
  }
  // Where the physics leave no room for a block, the first built-in row stands in. `conflict` has checked it.
  if (!landing) return nearest(balance.rows, 0);
  cover(landing, track.length);
  return row.sort((a, b) => a.x - b.x);
}
