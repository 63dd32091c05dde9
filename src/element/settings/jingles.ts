import { melody, note } from '../../browser/sound.js';

/** The sounds that all games share. */
export const jingles = {
  count: [note('triangle', 12, 0.12, 0.25)],
  won: melody('triangle', [7, 12, 16, 19, 24, 28], 0.09, 0.4, 0.22),
  newBest: [16, 19, 24, 31].map((pitch, index) => note('triangle', pitch, 0.3, 0.2, 0.55 + index * 0.08)),
};
