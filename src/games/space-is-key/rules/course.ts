// Which rows a run has.

import { defaultOf, type Difficulty } from '../../../kit/rules.js';
import type { Balance, StageSet } from './balance.js';
import { readLevels } from './notation.js';
import { type Row, ROWS_PER_STAGE } from './pieces.js';
import { settings as declared, type Settings } from './settings.js';

const MOTION = ['gravity', 'jumpSpeed', 'runSpeed'] as const;

/** The built-in stages that a run plays, unless it plays an author's or endless rows. */
export function stageSetOf(
  { levels, mode, stageSet }: Settings,
  { stageSets }: Balance,
): StageSet | undefined {
  return levels || mode === 'endless' ? undefined : (stageSets[stageSet] ?? stageSets.first);
}

/** The rows that are written down for a run. */
export function courseOf(settings: Settings, balance: Balance): readonly Row[] {
  return stageSetOf(settings, balance)?.rows ?? readLevels(settings.levels);
}

export function stageCount(course: readonly Row[]): number {
  return Math.ceil(course.length / ROWS_PER_STAGE);
}

/** The settings of the square's motion that are not the difficulty's own. */
export function changedMotion(settings: Settings, difficulty: Difficulty): string[] {
  return MOTION.filter((name) => settings[name] !== defaultOf(declared[name].defaults, difficulty));
}
