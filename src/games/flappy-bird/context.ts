import type { GameContext, TextKey } from '../../kit/index.js';
import type { Stat } from './rules/index.js';
import type { Flight } from './rules/world.js';
import type { en } from './strings.js';

export interface FlightNames {
  command: 'flap';
  action: 'flap';
  text: TextKey<typeof en> | `medal${number}`;
  stat: Stat;
}

export type FlightContext = GameContext<Flight, FlightNames>;
