import { type Art, clamp, lerp, nearest, type Painter, type Point, TURN } from '../../kit/index.js';
import { PLAYER_SIZE, SQUASH_VARIANTS, TURN_VARIANTS } from './art.js';
import { FIELD, floorY, heading, screenX } from './layout.js';
import { centreHeight, flightTicks, flipAt, sizeAt } from './rules/physics.js';
import { SQUARE } from './rules/pieces.js';
import type { Dash } from './rules/world.js';

/** Seconds. */
const SQUASH_TIME = 0.16;

/** While it waits to enter, the square leans this far into its row, and draws back at this many pixels a tick. */
const WIND_UP = { reach: 26, pace: 2.5 };

/** The square's centre on the screen, and how it stands. */
export interface Pose extends Point {
  /** A multiple of its usual size. */
  readonly size: number;
  /** 1 while it runs on the floor, and -1 on the ceiling. */
  readonly down: number;
}

/** How far along its row the square is, between two ticks. */
export function placeOf({ square, rowTick }: Dash, between: number): number {
  const lean = clamp((-between - rowTick) * WIND_UP.pace, 0, WIND_UP.reach);
  return lerp(square.previousX, square.x, between) + lean;
}

/** The pose of a square that is at `place` in one of the stage's rows, and `height` off the side that it runs on. */
export function poseAt(dash: Dash, row: number, place: number, height: number): Pose {
  const pieces = nearest(dash.rows, row);
  return {
    x: screenX(row, place),
    y: floorY(row) - centreHeight(dash, pieces, place, height),
    size: sizeAt(dash, pieces, place),
    down: flipAt(dash, pieces, place) > 0.5 ? -1 : 1,
  };
}

/** The square's pose between two ticks. */
export function poseOf(dash: Dash, between: number): Pose {
  const { previousHeight, height } = dash.square;
  return poseAt(dash, dash.row, placeOf(dash, between), lerp(previousHeight, height, between));
}

/** Draws a run's square `shift` pixels down, `landed` seconds after its last landing. */
export function drawSquare(
  painter: Painter,
  body: Art,
  dash: Dash,
  between: number,
  shift = 0,
  landed = 1,
): void {
  const { x, y, size, down } = poseOf(dash, between);
  const turn = Math.max(0, dash.square.turn - (1 - between) / flightTicks(dash, dash.square.leap));
  const squashed = !turn && landed < SQUASH_TIME;
  const variant = squashed ? TURN_VARIANTS + (SQUASH_VARIANTS * landed) / SQUASH_TIME : turn * TURN_VARIANTS;
  // An author's picture has a right way up, so it turns a whole somersault, and is upright on the ceiling too.
  const pictured = body.role && painter.pictures.has(body.role);
  const overturned = down < 0 && !pictured;
  const angle = down * heading(dash.row) * turn * (pictured ? TURN : TURN / 2) + (overturned ? TURN / 2 : 0);
  // It also fills the whole art.
  const raised = pictured ? (down * size * (PLAYER_SIZE - SQUARE)) / 2 : 0;
  const draw = (): void =>
    painter
      .turned(angle)
      .scaled(size)
      .flipped((dash.row % 2 === 1) !== overturned)
      .draw(body, x, y + shift - raised, Math.floor(variant));
  // Where the view is wider than the field, the square comes out of one wall and goes into the other.
  const atWall = painter.view.left < 0 && (x < PLAYER_SIZE || x > FIELD.width - PLAYER_SIZE);
  if (atWall) painter.clipped(0, shift, FIELD.width, FIELD.height, draw);
  else draw();
}
