import { ReplayError } from '../engine/replay/error.js';
import { quote } from './quote.js';

/** The refusal of a replay whose `name` is `played` and not one of `accepted`. */
export function mismatch(
  name: string,
  played: unknown,
  accepted: readonly unknown[],
  advice = '',
): ReplayError {
  const wanted = [...new Set(accepted)].map(quote).join(' or ');
  return new ReplayError(
    'other-settings',
    `The replay has other settings: its ${name} is ${quote(played)}, and ${wanted} was expected. ${advice}`.trim(),
  );
}
