import { cycle, melody, note, tone, type Tune } from 'arcade-elements/kit';

/** Each key is a `sound-ROLE`. */
export const sounds = {
  catch: [tone('sine', 300, 520, 0.06, 0.2), note('triangle', 12, 0.18, 0.24, 0.03)],
  bonus: melody('triangle', [12, 16, 19, 24, 28, 31], 0.055, 0.3, 0.22),
  miss: [tone('noise', 900, 200, 0.12, 0.22), tone('sine', 170, 80, 0.12, 0.22)],
  hurt: [tone('noise', 2200, 120, 0.4, 0.5), tone('sawtooth', 180, 45, 0.3, 0.2)],
  level: melody('sine', [19, 24, 28], 0.09, 0.35, 0.2),
};

const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

/** Catches in a row climb a scale. */
export function pitchOf(streak: number): number {
  return 2 ** (cycle(SCALE, streak - 1) / 12);
}

const CHORDS = [
  [0, 4, 7],
  [-3, 0, 4],
  [-7, -3, 0],
  [-5, -1, 2],
];

export const tune: Tune = {
  beatLength: 0.22,
  soundAt(beat) {
    const chord = cycle(CHORDS, Math.floor(beat / 8));
    if (beat % 2) return chord.map((pitch) => note('sine', pitch, 0.12, 0.03));
    return [note('triangle', cycle(chord, beat % 4) - 12, 0.25, 0.1)];
  },
};
