import { cycle, type Scheme } from '../../kit/index.js';
import type { StageSetName } from './rules/settings.js';

/** The two colours of a stage's poster. To a page's palette, the paper is the sky and the ink an obstacle. */
export interface Inks extends Scheme {
  readonly paper: string;
  readonly ink: string;
  /** A shade of the paper, for what must stay in the background. */
  readonly tint: string;
}

export const WHITE = '#fffdf5';
export const BLACK = '#14121c';

function inks(paper: string, ink: string, tint: string): Inks {
  return { paper, ink, tint, sky: [paper, tint], obstacle: [ink], player: [WHITE], bold: true };
}

const STAGE_INKS: Readonly<Record<StageSetName, readonly Inks[]>> = {
  first: [
    inks('#033502', '#b6f23a', '#0b5410'),
    inks('#ffcf33', '#33185e', '#ffb114'),
    inks('#0d2873', '#ff9e80', '#173f9e'),
    inks('#b8123f', '#ffe2a8', '#930a38'),
    inks('#5fe0c6', '#0c2f4f', '#35c4b8'),
    inks('#3a1070', '#ffd93d', '#561d9c'),
    inks('#ff8a3d', '#3b0d2e', '#ffa752'),
    inks('#1238d6', '#8dfbe0', '#0c26a6'),
    inks('#ff9ec7', '#5c0a2e', '#ff7db3'),
    inks('#04474f', '#ffb03a', '#06636a'),
    inks('#9ad4ff', '#1c1f8a', '#72b9fc'),
    inks('#4d0a24', '#ff8fb1', '#741038'),
    inks('#c4ec4a', '#14421f', '#9bd634'),
    inks('#6a1fd0', '#d8ff5c', '#5013a8'),
    inks('#1c1424', '#ff5442', '#421a30'),
  ],
  second: [
    inks('#07304a', '#5ff0d0', '#0c4a6b'),
    inks('#ffb3a1', '#4a1038', '#ff9585'),
    inks('#2a1a8f', '#ffc94d', '#3f2cb8'),
    inks('#a8f0a0', '#123a4a', '#7fdc8e'),
    inks('#8a1060', '#a8f5ff', '#6b0a4c'),
    inks('#ffe066', '#8f1030', '#ffc640'),
    inks('#06594a', '#ffd0e0', '#04423a'),
    inks('#c9b0ff', '#26106b', '#ae90fa'),
    inks('#a32a0c', '#fff0a0', '#821d08'),
    inks('#14213d', '#ff8fd8', '#23386b'),
    inks('#6fe3ff', '#3d0f66', '#45c6f5'),
    inks('#3d1f0a', '#ffb85c', '#5e3210'),
    inks('#ff7a8a', '#1f1147', '#ff98a0'),
    inks('#0a4fb0', '#f2ff7a', '#073a8a'),
    inks('#120f1f', '#b48cff', '#2c2152'),
  ],
};

export const schemes = Object.values(STAGE_INKS).flat();

const HIGH_CONTRAST = inks('#000', '#ffe600', '#000');

export function inksOf(set: StageSetName, stage: number, contrast: boolean): Inks {
  return contrast ? HIGH_CONTRAST : cycle(STAGE_INKS[set], stage - 1);
}
