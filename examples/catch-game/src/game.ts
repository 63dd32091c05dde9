import type { Game } from 'arcade-elements/kit';
import { basket } from './art/basket.js';
import { SCHEMES } from './art/colours.js';
import { sky } from './art/scenery.js';
import { THINGS } from './art/things.js';
import type { OrchardNames } from './context.js';
import { present } from './presenter.js';
import { rules } from './rules/index.js';
import { FIELD, type Orchard } from './rules/world.js';
import { sounds } from './sounds.js';
import { en } from './strings.js';
import { styles } from './styles.js';

export const roles = { ...THINGS, basket, background: sky };

export const game: Game<Orchard, OrchardNames> = {
  rules,
  field: FIELD,
  anchor: { x: 0.5, y: 0.4 },
  strings: { en },
  styles,
  schemes: SCHEMES,
  roles,
  sounds,
  keys: { ArrowLeft: 'left', KeyA: 'left', ArrowRight: 'right', KeyD: 'right' },
  buttons: { 14: 'left', 15: 'right' },
  shownStats: ['caught', 'bestStreak'],
  reported: ['catch', 'bonus', 'miss', 'hurt'],
  demo: async () => (await import('./demo.js')).demo,
  present,
};
