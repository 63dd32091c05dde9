import { Random } from '../../../src/engine/random.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/time.ts';
import { ticksToFlap } from '../../../src/games/flappy-bird/guide.ts';

/**
 * A player who aims to flap when the sound cues' guide says, and presses at most five times a second. Each
 * press is off by a normal error with a deviation of `errorMs`, drawn from `seed`. It serves one run.
 */
export function createBot({ errorMs = 0, seed = 'bot' } = {}) {
  const random = new Random(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  let rested = 0;
  let aim = 0;
  let error = 0;
  let passed = 0;
  return (run) => {
    const { world } = run;
    const presses = world.tick >= aim + error;
    if (presses) {
      run.send('flap');
      rested = world.tick + world.balance.pressTicks;
      error = Math.round((normal() * errorMs * TICKS_PER_SECOND) / 1000);
    }
    // It thinks again at each gate, since more of the course has come into view.
    if (presses || (world.passed > passed && world.tick < aim)) {
      aim = world.tick + ticksToFlap(world, rested - world.tick);
    }
    passed = world.passed;
  };
}
