// The parts of a poster that never move.

import {
  box,
  clamp,
  cycle,
  line,
  nearest,
  numerals,
  oval,
  type Pen,
  placed,
  shape,
  TURN,
} from '../../kit/index.js';
import type { Inks } from './inks.js';
import { FIELD, floorY, HEADER, heading, screenX, SLAB } from './layout.js';
import { stageCount } from './rules/course.js';
import { jumpHeight, jumpTicks, trackOf } from './rules/physics.js';
import { type Piece, ROW, type Row, ROWS_PER_STAGE, SQUARE } from './rules/pieces.js';
import { pressTicks } from './rules/solver.js';
import type { Dash } from './rules/world.js';

const DOT_PITCH = 8;
/** The header's marks for the stages. The element's buttons lie to their right. */
const PIPS = { left: 240, width: 128 };

/** Halftone patterns: the size of the dot at a point, from -1 to 1, measured from the stage's number. */
const PATTERNS: readonly ((x: number, y: number) => number)[] = [
  (x, y) => Math.sin(12 * Math.atan2(y, x)),
  (x, y) => Math.sin(y / 16 + 2 * Math.sin(x / 50)),
  (x, y) => Math.sin(Math.hypot(x, y) / 13),
  (x, y) => Math.sin((Math.abs(x) + Math.abs(y)) / 17),
  (x, y) => Math.sin(5 * Math.atan2(y, x) + Math.hypot(x, y) / 28),
  (x, y) => Math.sin(x / 26) + Math.sin(y / 26),
  (x, y) => Math.sin((x + Math.abs(y)) / 18),
];

/** The stage's number, huge, in a pattern of dots. */
export function paintPattern(pen: Pen, { paper, tint }: Inks, stage: number): void {
  const digits = String(stage);
  const centreX = screenX(stage - 1, digits[1] ? 335 : 400);
  const centreY = floorY(1) - ROW.height / 2;
  const pattern = cycle(PATTERNS, stage - 1);
  pen.fillStyle = tint;
  for (let y = HEADER; y < FIELD.height; y += DOT_PITCH) {
    pen.beginPath();
    for (let x = y % (2 * DOT_PITCH) ? DOT_PITCH / 2 : 0; x <= FIELD.width; x += DOT_PITCH) {
      const radius = clamp(1.6 + 1.7 * pattern(x - centreX, y - centreY), 0, 3.3);
      pen.moveTo(x, y);
      pen.arc(x, y, radius, 0, TURN);
    }
    pen.fill();
  }
  const size = Math.min(290, 520 / digits.length);
  const font = numerals(size, tint, paper);
  for (let index = 0; index < digits.length; index++) {
    const x = centreX + 0.74 * size * (index - (digits.length - 1) / 2);
    placed(pen, x, centreY, () => font.paint(pen, digits.charCodeAt(index)));
  }
}

/** A fast stretch has streaks in the air and arrows on the floor. A slow one is a pool, with waves. */
function paintZone(pen: Pen, { paper, ink }: Inks, { kind, x, width }: Piece): void {
  const fast = kind === 'fast';
  pen.save();
  pen.beginPath();
  pen.rect(x, -ROW.height, width, ROW.height + SLAB);
  pen.clip();
  for (let along = x; along < x + width; along += 16) {
    pen.globalAlpha = 1;
    line(pen, paper, 2.2, fast ? `M${along + 5} 3l5 3-5 3` : `M${along} 6q4-5 8 0t8 0`);
    pen.globalAlpha = fast ? 0.4 : 0.25;
    if (fast) line(pen, ink, 1.6, `M${along} ${-8 - ((((along - x) / 16) * 53) % 86)}h34`);
  }
  if (!fast) shape(pen, ink, `M${x} 0v-14q6-5 12 0${'t12 0'.repeat(width / 12)}V0`);
  pen.restore();
}

/** The dotted arc of the first jump, for someone who has never played. */
function paintLesson(pen: Pen, { paper, ink }: Inks, dash: Dash, row: Row): void {
  const [press] = pressTicks(dash, row);
  if (press === undefined) return;
  const track = trackOf(dash, row);
  for (let ticks = 0; ticks <= jumpTicks(dash); ticks += 2) {
    oval(pen, ink, nearest(track, press + ticks), -SQUARE / 2 - jumpHeight(dash, ticks), 1.6);
  }
  placed(pen, nearest(track, press) - 6, -62, () => {
    shape(pen, ink, 'M-26-12h52q5 0 5 5V7q0 5-5 5H8l-8 9-8-9h-18q-5 0-5-5V-7q0-5 5-5');
    line(pen, paper, 3, 'M-15-3v7h30v-7');
  });
}

function paintRow(pen: Pen, inks: Inks, row: Row): void {
  line(pen, inks.paper, 2, 'M8 6h22m-4-3l4 3-4 3');
  for (const piece of row) {
    const { kind, x, width, height } = piece;
    if (kind === 'fast' || kind === 'slow') paintZone(pen, inks, piece);
    // An outline gives fair warning of where a block will be.
    if (kind === 'pop' || kind === 'drop') {
      pen.setLineDash([2, 5]);
      line(pen, inks.ink, 2, `M${x + 1} 0V${1 - height}h${width - 2}V0`);
      pen.setLineDash([]);
    }
  }
}

/** The bar at the top: a broken square for the deaths, and a mark for each stage. */
export function paintHeader(pen: Pen, { paper, ink }: Inks, { settings, course, level }: Dash): void {
  const stages = settings.mode === 'endless' ? 0 : stageCount(course);
  const pitch = Math.min(PIPS.width / stages, 14);
  box(pen, ink, 0, 0, FIELD.width, HEADER);
  shape(pen, paper, 'M111 11h10l-4 7 4 3-4 8h-6zm13 1h7v18h-11l5-10-4-3z');
  for (let stage = 0; stage < stages; stage++) {
    const half = stage < level ? 8 : 2;
    box(pen, paper, PIPS.left + stage * pitch, HEADER / 2 - half, 0.6 * pitch, 2 * half);
  }
}

/** The floors with their markings. */
export function paintFloors(pen: Pen, inks: Inks, dash: Dash): void {
  const bottom = floorY(ROWS_PER_STAGE - 1);
  box(pen, inks.ink, 0, bottom, FIELD.width, FIELD.height - bottom);
  dash.rows.forEach((row, index) => {
    pen.save();
    pen.transform(heading(index), 0, 0, 1, screenX(index, 0), floorY(index));
    box(pen, inks.ink, 0, 0, ROW.length, SLAB);
    paintRow(pen, inks, row);
    if (row === dash.balance.rows[0]) paintLesson(pen, inks, dash, row);
    pen.restore();
  });
}
