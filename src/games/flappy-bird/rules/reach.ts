// What a bird can do under given settings, which is what keeps every course possible.

import { type Conflict, type Difficulty, length, TICK } from '../../../kit/rules.js';
import type { Balance } from './balance.js';
import type { Settings } from './settings.js';
import { BIRD, PIPE } from './world.js';

/** The most pipes that can pass while the bird recovers from one flap. */
const PIPES_PER_ARC = 20;
const HEADROOM = BIRD.startY - BIRD.height / 2;

/** How high one flap lifts the bird. */
export function riseOf({ flapSpeed, gravity }: Settings): number {
  return (flapSpeed * flapSpeed) / (2 * gravity);
}

/** The room above and below a flap's arc, when that is in the middle of a gap. */
export function slackOf(settings: Settings): number {
  return (settings.gap - BIRD.height * settings.hitbox - riseOf(settings)) / 2;
}

/** How far a falling bird's centre must be from a pipe for its oval to miss the pipe's corner. */
export function overhangOf({ pipeSpeed, hitbox }: Settings, fastestFall: number): number {
  const slope = fastestFall / pipeSpeed;
  return (hitbox * (length(BIRD.height, slope * BIRD.width) - BIRD.height)) / (2 * slope);
}

/** Pixels a second, for a bird that flaps as often as a course may ask. */
function climbSpeed({ flapSpeed, gravity }: Settings, { pressTicks }: Balance): number {
  return flapSpeed - (gravity * (pressTicks + 1) * TICK) / 2;
}

/** The greatest step up or down between openings that a bird can take again and again, however it flapped. */
export function reachOf(settings: Settings, balance: Balance, fastestFall: number): number {
  const { pipeSpacing, pipeSpeed, flapSpeed, gravity, hitbox } = settings;
  const slack = Math.max(0, slackOf(settings) - balance.leastSlack / 2);
  const overhang = overhangOf(settings, fastestFall);
  const climb = climbSpeed(settings, balance);
  let reach = Infinity;
  for (let pipes = 1; pipes <= PIPES_PER_ARC; pipes++) {
    const between = pipes * pipeSpacing - PIPE.width;
    const climbing = (between - BIRD.width * hitbox) / pipeSpeed;
    // At worst the bird had to flap just before it could have dropped out of the last pipe.
    const sinceFlap = (between - 2 * overhang) / pipeSpeed + slack / fastestFall;
    const falling = Math.max(0, sinceFlap - flapSpeed / gravity);
    const gathering = Math.min(falling, fastestFall / gravity);
    const fall = gravity * gathering * (falling - gathering / 2);
    reach = Math.min(reach, (slack + Math.min(fall, climb * climbing)) / pipes);
  }
  return Math.max(0, reach);
}

/** A bird must be able to stay up, and to flap inside a pipe. */
export function conflict(settings: Settings, _: Difficulty, balance: Balance): Conflict | undefined {
  const { gap, invincible } = settings;
  const { leastSlack, pressTicks } = balance;
  const needed = Math.ceil(gap + 2 * (leastSlack - slackOf(settings)));
  if (invincible) return undefined;
  if (climbSpeed(settings, balance) <= 0) {
    const message = `The bird would sink even at ${Math.round(1 / (pressTicks * TICK))} flaps a second.`;
    return { names: ['gravity', 'flapSpeed'], message };
  }
  if (riseOf(settings) > HEADROOM) {
    return { names: ['flapSpeed', 'gravity'], message: 'The first flap would hit the ceiling.' };
  }
  if (needed <= gap) return undefined;
  return {
    names: ['flapSpeed', 'gravity', 'gap', 'hitbox'],
    message: `One flap needs a gap of ${needed}, and the gap is ${gap}.`,
  };
}
