import { cos, cycle, TURN } from '../../../kit/rules.js';
import { BIRD, type Flight, GROUND, PIPE, type Pipe } from './world.js';

/** The pipe's left edge on the screen. */
export function screenX(flight: Flight, pipe: Pipe): number {
  return pipe.x - flight.distance;
}

/** The course's pipe number `index`, if that is on or near the screen. */
export function pipeAt(flight: Flight, index: number): Pipe {
  return cycle(flight.pipes, index);
}

function firstPipeX({ settings: { pipeSpeed, flapSpeed, gravity }, balance: { firstPipe } }: Flight): number {
  return Math.max(firstPipe.least, BIRD.x + pipeSpeed * ((2 * flapSpeed) / gravity + firstPipe.seconds));
}

/** Makes `pipe` the course's pipe number `index`, with an opening that the bird can reach from the last. */
export function layPipe(flight: Flight, pipe: Pipe, index: number): Pipe {
  const { settings, balance, difficulty, random, lastOpening } = flight;
  const { fromLevel, growth, most, share } = balance.drift;
  const level = 1 + Math.floor(index / balance.pipesPerLevel);
  const top = balance.margin + settings.gap / 2;
  const bottom = GROUND - top;
  const step =
    flight.reach * balance.demand[difficulty] * Math.min(1, (1 + (2 * index) / balance.warmUp) / 3);
  const opening = random.between(Math.max(top, lastOpening - step), Math.min(bottom, lastOpening + step));
  const drifts = level >= fromLevel && random.chance(share);
  const drift = drifts ? Math.min((level - fromLevel + 2) * growth, most[difficulty], (bottom - top) / 2) : 0;

  pipe.index = index;
  pipe.x = firstPipeX(flight) + index * settings.pipeSpacing;
  pipe.drift = opening < GROUND / 2 ? drift : -drift;
  pipe.y = pipe.restY = flight.lastOpening = opening;
  driftPipe(flight, pipe);
  pipe.previousY = pipe.y;
  return pipe;
}

/** A drifting opening settles as the bird comes to it and waits until it has left, so drift never traps it. */
export function driftPipe(flight: Flight, pipe: Pipe): void {
  if (!pipe.drift) return;
  const apart = Math.abs(screenX(flight, pipe) + PIPE.width / 2 - BIRD.x) - (PIPE.width + BIRD.width) / 2;
  const swing = Math.max(0, apart) / flight.balance.drift.wavelength;
  pipe.previousY = pipe.y;
  pipe.y = pipe.restY + (pipe.drift * (1 - cos(swing * TURN))) / 2;
}
