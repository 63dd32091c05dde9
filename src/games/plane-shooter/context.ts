import type { GameContext, TextKey } from '../../kit/index.js';
import type { CommandName } from './rules/commands.js';
import type { Stat } from './rules/index.js';
import type { Battle } from './rules/world.js';
import type { en } from './strings.js';

export interface BattleNames {
  command: CommandName;
  action: 'left' | 'right' | 'up' | 'down' | 'turnLeft' | 'turnRight' | 'fire' | 'bomb' | 'creep';
  text: TextKey<typeof en> | `stage${number}`;
  stat: Stat;
}

export type BattleContext = GameContext<Battle, BattleNames>;
