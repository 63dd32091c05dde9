import { type Art, clamp, lerp, type Painter, type Point, TURN } from '../../kit/index.js';
import { PLAYER_SIZE, SQUASH_VARIANTS, TURN_VARIANTS } from './art.js';
import { floorY, heading, screenX } from './layout.js';
import { jumpTicks } from './rules/physics.js';
import { SQUARE } from './rules/pieces.js';
import type { Dash } from './rules/world.js';

/** Seconds. */
const SQUASH_TIME = 0.16;

/** While it waits to enter, the square leans this far into its row, and draws back at this many pixels a tick. */
const WIND_UP = { reach: 26, pace: 2.5 };

/** How far along its row the square is, between two ticks. */
export function placeOf({ square, rowTick }: Dash, between: number): number {
  const lean = clamp((-between - rowTick) * WIND_UP.pace, 0, WIND_UP.reach);
  return lerp(square.previousX, square.x, between) + lean;
}

/** The square's centre on the screen, between two ticks. */
export function centreOf(dash: Dash, between: number): Point {
  const { square, row } = dash;
  return {
    x: screenX(row, placeOf(dash, between)),
    y: floorY(row) - SQUARE / 2 - lerp(square.previousHeight, square.height, between),
  };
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
  const { x, y } = centreOf(dash, between);
  const turn = Math.max(0, dash.square.turn - (1 - between) / jumpTicks(dash));
  const squashed = !turn && landed < SQUASH_TIME;
  const variant = squashed ? TURN_VARIANTS + (SQUASH_VARIANTS * landed) / SQUASH_TIME : turn * TURN_VARIANTS;
  // An author's picture has a right way up, so it turns a whole somersault. It also fills the whole art.
  const pictured = body.role && painter.pictures.has(body.role);
  const angle = heading(dash.row) * turn * (pictured ? TURN : TURN / 2);
  const raised = pictured ? (PLAYER_SIZE - SQUARE) / 2 : 0;
  painter
    .turned(angle)
    .flipped(dash.row % 2 === 1)
    .draw(body, x, y + shift - raised, Math.floor(variant));
}
