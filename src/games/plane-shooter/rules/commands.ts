import { length, TURN, wrapAngle } from '../../../kit/rules.js';
import type { Battle } from './world.js';

// Commands set what the player is asking for, and only a tick acts on it, so sending more of them gains
// nothing. They carry a velocity and not a place: its changes are small, which keeps replays short.

/** Pixels a second for each unit of `move`. */
export const THRUST_UNIT = 30;
/** The pixels a second that keys and sticks ask for. */
export const KEY_SPEED = { x: 240, y: 210 };
/** Radians for each unit of `aim`. */
export const AIM_UNIT = TURN / 64;

/** Flies at this velocity, or at the top speed in its direction, until told otherwise. */
function move({ helm, balance }: Battle, x: number, y: number): boolean {
  const unit = Math.min(THRUST_UNIT, balance.ship.topSpeed / length(x, y));
  if (helm.thrustX === x * unit && helm.thrustY === y * unit) return false;
  helm.thrustX = x * unit;
  helm.thrustY = y * unit;
  return true;
}

/** Keeps turning clockwise for 1 and anticlockwise for -1, and stops for 0. */
function turn({ helm }: Battle, way: number): boolean {
  if (helm.turn === Math.sign(way)) return false;
  helm.turn = Math.sign(way);
  helm.aim = undefined;
  return true;
}

/** Swings to a heading, no faster than turning does. */
function aim({ helm }: Battle, units: number): boolean {
  const heading = wrapAngle(units * AIM_UNIT);
  if (helm.aim === heading) return false;
  helm.aim = heading;
  return true;
}

/** Holds the trigger for 1 and lets it go for 0. */
function fire({ helm, settings }: Battle, held: number): boolean {
  if (settings.autoFire || helm.trigger === held > 0) return false;
  helm.trigger = held > 0;
  return true;
}

/** Sets off one of the ship's bombs. */
function bomb({ helm, ship, act }: Battle): boolean {
  if (helm.bomb || !ship.bombs || ship.rearm || ship.away || act === 'cleared') return false;
  return (helm.bomb = true);
}

export const commands = {
  move: { args: ['x', 'y'], apply: move },
  turn: { args: ['way'], apply: turn },
  aim: { args: ['units'], apply: aim },
  fire: { args: ['held'], apply: fire },
  bomb: { args: [], apply: bomb },
};

export type CommandName = keyof typeof commands;
