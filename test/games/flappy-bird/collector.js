import { TICK } from '../../../src/engine/time.ts';
import { crashed, reaches } from '../../../src/games/flappy-bird/rules/collisions.ts';
import { pulled } from '../../../src/games/flappy-bird/rules/index.ts';
import { courseOf } from './course.js';

/** Birds whose heights differ by less than this many pixels, and that flapped together, count as one. */
const GRAIN = 5;

/** The ticks of the flaps that take every collectible up to gate `count`, at five flaps a second or fewer. */
function planFlaps(world, count) {
  const { settings, seed, difficulty, balance } = world;
  const course = courseOf({ ...settings, seed, difficulty }, count + 1);
  const flight = { ...world, bird: { ...world.bird } };
  let birds = [{ y: world.bird.y, fallSpeed: -settings.flapSpeed, flap: { tick: 0 }, collected: 0 }];
  for (let tick = 0, next = 0, due = 0; next < count; tick++) {
    flight.distance += settings.pipeSpeed * TICK;
    flight.gates = course.slice(Math.max(0, next - 1), next + 2);
    const { collectible, x, width } = course[next];
    const survivors = new Map();
    const fly = (bird, speed, flap) => {
      const fallSpeed = pulled(flight, speed);
      const y = (flight.bird.y = bird.y + fallSpeed * TICK);
      const collected = collectible && reaches(flight, collectible) ? due + 1 : bird.collected;
      const key = 4 * (1000 * Math.round(fallSpeed + 1000) + Math.round(y / GRAIN)) + (collected % 4);
      if (survivors.has(key) || y < 15 || crashed(flight)) return;
      survivors.set(key, { y, fallSpeed, flap, collected });
    };
    for (const bird of birds) {
      fly(bird, bird.fallSpeed, bird.flap);
      if (tick - bird.flap.tick >= balance.pressTicks)
        fly(bird, -settings.flapSpeed, { tick, before: bird.flap });
    }
    birds = [...survivors.values()];
    if (x - flight.distance + width >= flight.bird.x) continue;
    next++;
    if (collectible) due++;
    birds = birds.filter(({ collected }) => collected === due);
    if (!birds.length) throw new Error(`No flight takes every collectible up to gate ${next}.`);
  }
  const ticks = new Set();
  for (let { flap } = birds[0]; flap; flap = flap.before) ticks.add(flap.tick);
  return ticks;
}

/** A player who searches for a way to take every collectible up to gate `count`. It serves one run. */
export function createCollector(count) {
  let flaps;
  return (run) => {
    flaps ??= planFlaps(run.world, count);
    if (flaps.has(run.world.tick)) run.send('flap');
  };
}
