import type { BreedName } from './rules/content.js';

/** Whether an enemy is only a piece of another, whose strings tell of both. */
export function isFragment(name: BreedName): name is 'rubble' | 'segment' {
  return name === 'rubble' || name === 'segment';
}
