import { TICK } from '../../kit/rules.js';
import { gateAt } from './rules/course.js';
import { pulled } from './rules/index.js';
import { overhangOf, riseOf, slackOf } from './rules/reach.js';
import { BIRD, type Flight } from './rules/world.js';

/**
 * The ticks until the bird should flap, from `earliest` on: when it has sunk to where a flap's arc lies in the
 * middle of the gap. Before a lower gap it waits longer, if it can drop out of this one.
 */
export function ticksToFlap(flight: Flight, earliest: number): number {
  const { settings, fastestFall, balance, gates } = flight;
  const halfRise = riseOf(settings) / 2;
  const slack = slackOf(settings) - balance.leastSlack / 2;
  const tail = (BIRD.width * settings.hitbox) / 2;
  const overhang = overhangOf(settings, fastestFall);
  const first = Math.min(...gates.map(({ index }) => index));
  const last = first + gates.length - 1;
  let { y, fallSpeed } = flight.bird;
  /** The bird's place along the course. */
  let x = flight.distance + BIRD.x;
  let gate = gateAt(flight, first);
  for (let ticks = 0; ; ticks++) {
    // It looks at where the bird would be after one more tick without a flap.
    fallSpeed = pulled(flight, fallSpeed);
    y += fallSpeed * TICK;
    x += settings.pipeSpeed * TICK;
    while (gate.index < last && gate.x + gate.width < x - tail) gate = gateAt(flight, gate.index + 1);
    const sunk = y - halfRise - gate.restY;
    if (sunk < 0 || ticks < earliest) continue;
    const dropsOut = sunk + (fastestFall * (gate.x + gate.width - x + overhang)) / settings.pipeSpeed < slack;
    if (!dropsOut || y - halfRise > gateAt(flight, gate.index + 1).restY) return ticks;
  }
}
