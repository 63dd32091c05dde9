import { BEEPS, type Sound } from '../../kit/index.js';
import { ticksToFlap } from './guide.js';
import type { Flight } from './rules/world.js';

/** Sixtieths of a real second from a beep to the press that answers it. */
const REACTION = 12;

/** Beeps once before each flap, so that a flight can be played by ear. */
export class Cues {
  /** The flaps that had been made at the last beep, and its tick. */
  #flaps = 0;
  #tick = 0;

  due(flight: Flight): Sound | undefined {
    const { flaps, tick, settings } = flight;
    const lead = Math.round(REACTION * settings.speed);
    // A beep that goes unanswered comes again.
    const unanswered = flaps === this.#flaps && tick < this.#tick + 2 * lead;
    if (!flaps || unanswered || ticksToFlap(flight, lead) > lead) return undefined;
    this.#flaps = flaps;
    this.#tick = tick;
    return BEEPS.high;
  }
}
