import { type Conflict, type Difficulty, numbered } from '../../../kit/rules.js';
import type { Balance } from './balance.js';
import { changedMotion, courseOf, stageCount } from './course.js';
import { LevelsError, writePiece } from './notation.js';
import { HEADROOM, type Physics } from './physics.js';
import { type Row, ROWS_PER_STAGE } from './pieces.js';
import type { Settings } from './settings.js';
import { impassable } from './solver.js';

/** The first row from index `from` on that cannot be cleared, with the piece that stops it. */
export function firstImpassable(physics: Physics, rows: readonly Row[], from = 0): LevelsError | undefined {
  for (const [index, row] of numbered(rows)) {
    if (index < from) continue;
    const piece = row.find(({ kind }) => !physics.balance.pieces[kind]) ?? impassable(physics, row);
    if (piece) {
      return new LevelsError(index + 1, row.indexOf(piece) + 1, `"${writePiece(piece)}" cannot be passed.`);
    }
  }
  return undefined;
}

/** What keeps these settings from making a course that can be run to its end. */
export function conflict(settings: Settings, difficulty: Difficulty, balance: Balance): Conflict | undefined {
  const { jumpSpeed, gravity, stage, levels, mode } = settings;
  const physics = { settings, difficulty, balance };
  const course = courseOf(settings, balance);
  const changed = changedMotion(settings, difficulty);
  const rise = Math.round((jumpSpeed * jumpSpeed) / (2 * gravity));
  if (rise > HEADROOM) {
    return { names: changed, message: `A jump would be ${rise} high, and a row has room for ${HEADROOM}.` };
  }
  if (mode === 'stages' && stage > stageCount(course)) {
    return { names: ['stage'], message: `The last stage is ${stageCount(course)}.` };
  }
  const mistake = levels && firstImpassable(physics, course);
  if (mistake) return { names: ['levels', ...changed], message: mistake.message };
  if (!changed.length || (levels && mode === 'stages')) return undefined;
  // Endless rows fit themselves to the physics, and need only the first built-in row to fall back on.
  const blocked =
    mode === 'endless'
      ? firstImpassable(physics, balance.stageSets.first.rows.slice(0, 1))
      : firstImpassable(physics, course, (stage - 1) * ROWS_PER_STAGE);
  return blocked && { names: changed, message: `The built-in rows would be impossible. ${blocked.message}` };
}
