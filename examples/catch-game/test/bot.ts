import type { Bot } from 'arcade-elements/kit/testing';
import { type Orchard, RIM_Y } from '../src/rules/world.js';

/** Heads for the next good thing, no faster than keys can. */
export const follower: Bot<Orchard, 'move'> = (run) => {
  const next = run.world.things.find(({ kind, y }) => kind !== 'bad' && y < RIM_Y);
  if (next) run.send('move', next.x, 65);
};
