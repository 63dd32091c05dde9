import { type Game, savedGames } from '../../kit/index.js';
import { LARGE_FIREBALL } from './art/blasts.js';
import { CRAFT } from './art/enemies.js';
import { GEM, HALO } from './art/items.js';
import { HERO, MISSILE, RAIL, SEEKER } from './art/ship.js';
import { SCHEMES, SKY } from './art/skies.js';
import type { BattleNames } from './context.js';
import { BUTTONS, KEYS } from './controls.js';
import { ShooterPresenter } from './presenter.js';
import { rules } from './rules/index.js';
import { type Battle, FIELD } from './rules/world.js';
import { sounds } from './sounds.js';
import { en } from './strings.js';
import { styles } from './styles.js';

export const roles = {
  ship: HERO,
  ...CRAFT,
  missile: MISSILE,
  rail: RAIL,
  seeker: SEEKER,
  gem: GEM,
  pickup: HALO,
  explosion: LARGE_FIREBALL,
  background: SKY,
};

export const game: Game<Battle, BattleNames> = {
  rules,
  field: FIELD,
  strings: { en },
  styles,
  roles,
  sounds,
  reported: ['kill', 'pickup', 'gem', 'bomb', 'graze', 'crash', 'set-piece', 'alarm', 'phase', 'clear'],
  schemes: SCHEMES,
  keys: KEYS,
  buttons: BUTTONS,
  demo: async () => (await import('./demo.js')).demo,
  shownStats: ['stage', 'kills', 'combo'],
  saves: savedGames,
  present: (context) => new ShooterPresenter(context),
};
