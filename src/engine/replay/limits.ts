import { LONGEST_RUN } from '../common-settings.js';
import type { World } from '../rules.js';
import { toMilliseconds } from '../time.js';
import type { InputWriter } from './input-log.js';

export interface Limits {
  /** The most characters in a replay. */
  readonly maxLength: number;
  /** The most game time in a run, in milliseconds. */
  readonly maxDurationMs: number;
}

/** No run outgrows these. */
export const LIMITS: Limits = { maxLength: 2_000_000, maxDurationMs: LONGEST_RUN * 1000 };

/** The characters kept for the header. The longest settings and seed take two thirds of them. */
export const LONGEST_HEADER = 100_000;

/** Whether a run has to end now, for its replay to stay within the limits. */
export function isFull({ tick }: World, log: InputWriter): boolean {
  return toMilliseconds(tick) >= LIMITS.maxDurationMs || log.length >= LIMITS.maxLength - LONGEST_HEADER;
}
