import type { GameContext, TextKey } from '../../kit/index.js';
import type { Stat } from './rules/index.js';
import type { Dash } from './rules/world.js';
import type { en } from './strings.js';

export interface DashNames {
  command: 'jump';
  action: 'jump';
  text: TextKey<typeof en> | `line${number}` | `secondLine${number}`;
  stat: Stat;
}

export type DashContext = GameContext<Dash, DashNames>;
