import { ReplayError } from './error.js';
import { readReplay } from './format.js';
import { Playback } from './playback.js';

/** What reads a replay and plays it. */
export const reader = { readReplay, Playback, ReplayError };
