import type { GameContext } from '../../kit/index.js';
import type { CommandName } from './rules/index.js';
import type { Siege } from './rules/world.js';

export type SiegeContext = GameContext<Siege, CommandName>;
