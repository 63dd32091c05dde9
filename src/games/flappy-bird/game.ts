import { type Game, oneButton } from '../../kit/index.js';
import { birdPicture } from './art/bird.js';
import { ground, pipePicture, sky } from './art/scenery.js';
import { rules } from './rules/index.js';
import { FIELD, type Flight } from './rules/world.js';
import { strings } from './strings.js';
import { styles } from './styles.js';
import { View } from './view.js';

export const roles = { bird: birdPicture, pipe: pipePicture, ground, background: sky };

export const game: Game<Flight, 'flap'> = {
  rules,
  field: FIELD,
  strings,
  styles,
  roles,
  shownStats: ['flaps'],
  ...oneButton('flap', View),
};
