import { cycle, melody, nearest, note, type Sound, tone, type Tone } from '../../kit/index.js';

export const jump: Sound = [tone('square', 260, 520, 0.09, 0.07), tone('sine', 260, 780, 0.12, 0.2)];
export const land: Sound = [tone('sine', 150, 60, 0.07, 0.22)];
export const shatter: Sound = [
  tone('noise', 6000, 500, 0.22, 0.35),
  tone('triangle', 190, 50, 0.18, 0.35),
  ...melody('sine', [36, 31, 39], 0.045, 0.07, 0.06),
];
export const nextStage = melody('triangle', [9, 12, 16, 21], 0.08, 0.22, 0.2);
export const lost = melody('triangle', [9, 7, 4, -3], 0.16, 0.35, 0.25);

/** Seconds. */
export const BEAT = 0.167;

/** Four bars of eight beats, in semitones above middle C, and each bar's bass note. */
const TUNE = [
  9, 12, 16, 12, 21, 16, 19, 16, 17, 12, 9, 12, 17, 21, 19, 17, 16, 12, 7, 12, 16, 19, 24, 19, 14, 11, 7, 11,
  19, 14, 16, 11,
];
const BASS = [-15, -19, -12, -17];
/** For each beat of a bar, the round in which its note joins the tune. Strong beats come first. */
const ROUNDS = [0, 6, 3, 4, 1, 7, 2, 5];
/** The rows after which the other voices join. */
const JOINS = { bass: 3, hat: 18, drum: 33, echo: 39 };

function rankOf(beat: number): number {
  return cycle(ROUNDS, beat) * BASS.length + (Math.floor(beat / ROUNDS.length) % BASS.length);
}

/** The note that clearing row number `row` adds to the tune, counting from 0. */
export function noteOfRow(row: number): Sound {
  const pitch = nearest(
    TUNE,
    TUNE.findIndex((_, beat) => rankOf(beat) === row % TUNE.length),
  );
  return [note('triangle', pitch, 0.45, 0.25), note('sine', pitch + 12, 0.35, 0.12, 0.06)];
}

/** What the tune plays on `beat`, once `rows` rows are behind the square. */
export function tuneAt(beat: number, rows: number): Sound {
  const tones: Tone[] = [];
  const pitch = cycle(TUNE, beat);
  if (rankOf(beat) < rows) tones.push(note('triangle', pitch, 0.3, 0.09));
  if (rows >= JOINS.bass && beat % 2 === 0) {
    tones.push(note('triangle', cycle(BASS, Math.floor(beat / ROUNDS.length)), 0.25, beat % 4 ? 0.08 : 0.14));
  }
  if (rows >= JOINS.hat && beat % 2) tones.push(tone('noise', 9000, 7000, 0.03, 0.03));
  if (rows >= JOINS.drum && beat % 4 === 0) tones.push(tone('sine', 140, 45, 0.12, 0.2));
  if (rows >= JOINS.echo) tones.push(note('sine', pitch + 12, 0.15, 0.03, BEAT / 2));
  return tones;
}
