// Where a gate's moving parts are once the course has scrolled by `distance`. The view asks between ticks too.

import { cos, TURN } from '../../../kit/rules.js';
import { BIRD, type Flight, type Gate, PENCIL, PINWHEEL } from './world.js';

/** Above the opening, or below it. */
export type Side = -1 | 1;
export const SIDES: readonly Side[] = [-1, 1];

/** Pixels of scrolling for one jab of a pencil, and the pencils in one wave. */
const JAB = { wavelength: 170, pencils: 9 };

/** From 0 up to 1 and back, once in each turn. */
function wave(turns: number): number {
  return (1 - cos(turns * TURN)) / 2;
}

/** How far a gate has swung, from 0 to 1. It settles as the bird comes and waits until it has left. */
function swingOf({ balance }: Flight, { x, width }: Gate, distance: number): number {
  const apart = Math.abs(x - distance + width / 2 - BIRD.x) - (width + BIRD.width) / 2;
  return apart > 0 ? wave(apart / balance.drift.wavelength) : 0;
}

/** The middle of the opening. */
export function openingY(flight: Flight, gate: Gate, distance: number): number {
  return gate.drift ? gate.restY + gate.drift * swingOf(flight, gate, distance) : gate.restY;
}

/** Half the opening's height. Pinwheels close up until they touch, and part for the bird. */
export function halfGapOf(flight: Flight, gate: Gate, distance: number): number {
  const half = flight.settings.gap / 2;
  return gate.kind === 'pinwheels' ? half * (1 - swingOf(flight, gate, distance)) : half;
}

/** The middle of a pinwheel. */
export function hubY(flight: Flight, gate: Gate, distance: number, side: Side): number {
  return gate.restY + side * (halfGapOf(flight, gate, distance) + PINWHEEL.radius);
}

/** The tip of a pencil. It jabs as far as the gap while the one that faces it draws back. */
export function tipY({ settings }: Flight, gate: Gate, distance: number, side: Side, pencil: number): number {
  const drawnBack = wave(distance / JAB.wavelength + pencil / JAB.pencils + side / 4);
  return gate.restY + side * (settings.gap / 2 + PENCIL.stroke * drawnBack);
}
