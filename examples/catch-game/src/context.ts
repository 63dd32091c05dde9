import type { GameContext, TextKey } from 'arcade-elements/kit';
import type { Stat } from './rules/index.js';
import type { Orchard } from './rules/world.js';
import type { en } from './strings.js';

export interface OrchardNames {
  command: 'move';
  action: 'left' | 'right';
  text: TextKey<typeof en>;
  stat: Stat;
}

export type OrchardContext = GameContext<Orchard, OrchardNames>;
