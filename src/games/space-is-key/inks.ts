import { cycle } from '../../kit/index.js';

/** The two colours of a stage's poster. */
export interface Inks {
  readonly paper: string;
  readonly ink: string;
  /** A shade of the paper, for what must stay in the background. */
  readonly tint: string;
}

export const WHITE = '#fffdf5';
export const BLACK = '#14121c';

/** Paper, ink and tint for each stage. */
const PALETTES = [
  ['#033502', '#b6f23a', '#0b5410'],
  ['#ffcf33', '#33185e', '#ffb114'],
  ['#0d2873', '#ff9e80', '#173f9e'],
  ['#b8123f', '#ffe2a8', '#930a38'],
  ['#5fe0c6', '#0c2f4f', '#35c4b8'],
  ['#3a1070', '#ffd93d', '#561d9c'],
  ['#ff8a3d', '#3b0d2e', '#ffa752'],
  ['#1238d6', '#8dfbe0', '#0c26a6'],
  ['#ff9ec7', '#5c0a2e', '#ff7db3'],
  ['#04474f', '#ffb03a', '#06636a'],
  ['#9ad4ff', '#1c1f8a', '#72b9fc'],
  ['#4d0a24', '#ff8fb1', '#741038'],
  ['#c4ec4a', '#14421f', '#9bd634'],
  ['#6a1fd0', '#d8ff5c', '#5013a8'],
  ['#1c1424', '#ff5442', '#421a30'],
] as const;

const HIGH_CONTRAST: Inks = { paper: '#000', ink: '#ffe600', tint: '#000' };

export function inksOf(stage: number, contrast: boolean): Inks {
  const [paper, ink, tint] = cycle(PALETTES, stage - 1);
  return contrast ? HIGH_CONTRAST : { paper, ink, tint };
}
