import type { StagePlan, Wave } from './content.js';
import type { Battle } from './world.js';

/** A stage's waves in the order of this seed, with its set piece in the middle. The first wave stays first. */
export function scheduleWaves({ balance, random }: Battle, { waves, setPiece }: StagePlan): Wave[] {
  const order: Wave[] = [];
  for (const wave of waves) {
    const overtakes = balance.variety && order.length > 1 && random.chance(balance.variety.swaps);
    order.splice(order.length - (overtakes ? 1 : 0), 0, wave);
  }
  order.splice(Math.ceil(order.length / 2), 0, ...(setPiece?.waves ?? []));
  return order;
}
