import { type Game, oneButton } from '../../kit/index.js';
import { player } from './art.js';
import { FIELD } from './layout.js';
import { rules } from './rules/index.js';
import { ROW } from './rules/pieces.js';
import type { Dash } from './rules/world.js';
import { strings } from './strings.js';
import { styles } from './styles.js';
import { View } from './view.js';

export const roles = { player, block: { width: ROW.height, height: ROW.height }, background: FIELD };

export const game: Game<Dash, 'jump'> = {
  rules,
  field: FIELD,
  strings,
  styles,
  roles,
  shownStats: ['rowsCleared', 'flawlessRows', 'deaths'],
  saves: true,
  ...oneButton('jump', View),
};
