import { TICK } from '../../kit/index.js';
import { pipeAt } from './rules/course.js';
import { pulled } from './rules/index.js';
import { overhangOf, riseOf, slackOf } from './rules/reach.js';
import { BIRD, type Flight, PIPE } from './rules/world.js';

/**
 * The ticks until the bird should flap, from `earliest` on: when it has sunk to where a flap's arc lies in the
 * middle of the gap. Before a lower gap it waits longer, if it can drop out of this one.
 */
export function ticksToFlap(flight: Flight, earliest: number): number {
  const { settings, fastestFall, balance, pipes } = flight;
  const halfRise = riseOf(settings) / 2;
  const slack = slackOf(settings) - balance.leastSlack / 2;
  const tail = (BIRD.width * settings.hitbox) / 2;
  const overhang = overhangOf(settings, fastestFall);
  const first = Math.min(...pipes.map(({ index }) => index));
  const last = first + pipes.length - 1;
  let { y, fallSpeed } = flight.bird;
  /** Where along the course a pipe starts if it ends at the bird's centre. */
  let behind = flight.distance + BIRD.x - PIPE.width;
  let index = first;
  for (let ticks = 0; ; ticks++) {
    // It looks at where the bird would be after one more tick without a flap.
    fallSpeed = pulled(flight, fallSpeed);
    y += fallSpeed * TICK;
    behind += settings.pipeSpeed * TICK;
    while (index < last && pipeAt(flight, index).x < behind - tail) index++;
    const { x, restY } = pipeAt(flight, index);
    const sunk = y - halfRise - restY;
    if (sunk < 0 || ticks < earliest) continue;
    const dropsOut = sunk + (fastestFall * (x - behind + overhang)) / settings.pipeSpeed < slack;
    if (!dropsOut || y - halfRise > pipeAt(flight, index + 1).restY) return ticks;
  }
}
