import { times } from '../engine/lists.js';
import { dayIn, isDaily } from '../engine/daily.js';
import type { Expectation } from './expectation.js';
import { mismatch } from './mismatch.js';

/** Allows for pauses, a name being typed and a clock that is a little off. */
const DAILY_GRACE_MS = 10 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** The dates whose daily game may end at `now`, after `lastedMs` of play. Today's comes first. */
function openDays({ dailyZone, daysLate }: Expectation, now: number, lastedMs: number): string[] {
  const today = dayIn(dailyZone, new Date(now));
  const began = dayIn(dailyZone, new Date(now - lastedMs - DAILY_GRACE_MS));
  // Dates are counted back in UTC, where every day is as long as the next.
  const late = times(daysLate, (index) => dayIn('UTC', new Date(Date.parse(today) - (index + 1) * DAY_MS)));
  return [today, began, ...late];
}

/** Throws unless `seed` is an expected one, for a run that ends at `now` after `lastedMs` of play. */
export function checkSeed(seed: string, expectation: Expectation, now: number, lastedMs: number): void {
  const { seeds } = expectation;
  if (!seeds) return;
  const accepted = seeds.flatMap((typed) => (isDaily(typed) ? openDays(expectation, now, lastedMs) : typed));
  if (accepted.includes(seed)) return;
  const isLate = seeds.some(isDaily) && /^\d{4}-\d\d-\d\d$/.test(seed) && accepted.every((day) => seed < day);
  throw mismatch('seed', seed, accepted, isLate ? 'That day is over. `daysLate` accepts earlier days.' : '');
}
