// The music, which gains a note with each row.

import { cycle, nearest, note, type Sound, tone, type Tone } from '../../kit/index.js';
import { ROWS_PER_STAGE } from './rules/pieces.js';
import type { Dash } from './rules/world.js';

/** Seconds. */
export const BEAT = 0.167;

/** For each set of stages: four bars of eight beats, in semitones above middle C, and each bar's bass note. */
const TUNES = {
  first: {
    notes: [
      9, 12, 16, 12, 21, 16, 19, 16, 17, 12, 9, 12, 17, 21, 19, 17, 16, 12, 7, 12, 16, 19, 24, 19, 14, 11, 7,
      11, 19, 14, 16, 11,
    ],
    bass: [-15, -19, -12, -17],
  },
  second: {
    notes: [
      14, 17, 21, 24, 21, 17, 14, 9, 19, 14, 11, 14, 23, 21, 19, 14, 17, 21, 24, 21, 12, 17, 16, 12, 16, 9,
      12, 16, 21, 19, 16, 12,
    ],
    bass: [-10, -17, -19, -15],
  },
};
const BARS = 4;
/** For each beat of a bar, the round in which its note joins the tune. Strong beats come first. */
const ROUNDS = [0, 6, 3, 4, 1, 7, 2, 5];
/** The rows after which the other voices join. */
const JOINS = { bass: 3, hat: 18, drum: 33, echo: 39 };

function rankOf(beat: number): number {
  return cycle(ROUNDS, beat) * BARS + (Math.floor(beat / ROUNDS.length) % BARS);
}

/** The rows that the square has left behind, counted from the first stage. */
function rowsBehind({ level, row }: Dash): number {
  return (level - 1) * ROWS_PER_STAGE + row;
}

/** The note that the row just cleared adds to the tune, as a multiple of the C above middle C. */
export function pitchOfLastRow(dash: Dash): number {
  const { notes } = TUNES[dash.settings.stageSet];
  const rank = (rowsBehind(dash) - 1) % notes.length;
  const beat = notes.findIndex((_, beat) => rankOf(beat) === rank);
  return 2 ** (nearest(notes, beat) / 12 - 1);
}

/** What the tune plays on `beat`, as far as the run has come. */
export function tuneAt(beat: number, dash: Dash): Sound {
  const { notes, bass } = TUNES[dash.settings.stageSet];
  const rows = rowsBehind(dash);
  const tones: Tone[] = [];
  const pitch = cycle(notes, beat);
  if (rankOf(beat) < rows) tones.push(note('triangle', pitch, 0.3, 0.09));
  if (rows >= JOINS.bass && beat % 2 === 0) {
    tones.push(note('triangle', cycle(bass, Math.floor(beat / ROUNDS.length)), 0.25, beat % 4 ? 0.08 : 0.14));
  }
  if (rows >= JOINS.hat && beat % 2) tones.push(tone('noise', 9000, 7000, 0.03, 0.03));
  if (rows >= JOINS.drum && beat % 4 === 0) tones.push(tone('sine', 140, 45, 0.12, 0.2));
  if (rows >= JOINS.echo) tones.push(note('sine', pitch + 12, 0.15, 0.03, BEAT / 2));
  return tones;
}
