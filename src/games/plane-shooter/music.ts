import { cycle, note, tone, type Tone, type Tune } from '../../kit/index.js';

const BEATS_PER_BAR = 8;
const REST = 99;
const KICK = tone('sine', 140, 42, 0.16, 0.2);
const SNARE = tone('noise', 6000, 1500, 0.11, 0.07);

interface Score {
  readonly beatLength: number;
  /** Semitones above middle C: one for each bar, and one for each beat. */
  readonly bass: readonly number[];
  readonly lead: readonly (readonly number[])[];
}

const FLIGHT: Score = {
  beatLength: 0.21,
  bass: [-3, -7, 0, -5, -3, -7, -10, -8],
  lead: [
    [9, REST, 16, REST, 14, 12, 14, 16],
    [12, REST, REST, 9, 5, 9, 12, 17],
    [16, REST, 19, REST, 16, 14, 12, 16],
    [14, REST, REST, 11, 7, 11, 14, 19],
    [21, REST, 16, REST, 19, 21, 24, 21],
    [17, REST, 21, 17, 12, REST, 17, 16],
    [14, REST, 17, 21, 17, REST, 14, 12],
    [11, REST, 16, REST, 20, 16, 11, 8],
  ],
};

const DUEL: Score = {
  beatLength: 0.175,
  bass: [-8, -8, -7, -10],
  lead: [
    [4, REST, 4, 11, 10, REST, 7, 10],
    [16, REST, 4, 11, 10, 7, 5, 4],
    [5, REST, 5, 12, 11, REST, 8, 11],
    [17, 14, 11, 14, 17, 14, 11, 8],
  ],
};

/** Semitones by which each stage moves the music. */
const KEYS = [0, -2, 3, 1, -4];

function tuneOf({ beatLength, bass, lead }: Score, key: number): Tune {
  return {
    beatLength,
    soundAt(beat) {
      const bar = Math.floor(beat / BEATS_PER_BAR);
      const pitch = cycle(cycle(lead, bar), beat);
      const tones: Tone[] = [note('sawtooth', key + cycle(bass, bar) - (beat % 2 ? 12 : 24), 0.2, 0.05)];
      if (beat % 2 === 0) tones.push(beat % 4 ? SNARE : KICK);
      if (pitch !== REST) tones.push(note('triangle', key + pitch, 0.45, 0.085));
      return tones;
    },
  };
}

export function stageTune(level: number): Tune {
  return tuneOf(FLIGHT, cycle(KEYS, level - 1));
}

export const BOSS_TUNE = tuneOf(DUEL, 0);
