import { distance, within } from '../../../kit/rules.js';
import type { Aim } from './kinds.js';
import type { Enemy, Tower } from './world.js';

/** The lower an enemy's number, the sooner it is shot. */
const ORDERS: Readonly<Record<Aim, (enemy: Enemy, tower: Tower) => number>> = {
  first: (enemy) => enemy.remaining,
  last: (enemy) => -enemy.remaining,
  closest: distance,
  strongest: (enemy) => -enemy.health,
};

export function canHarm(tower: Tower, enemy: Enemy): boolean {
  return !enemy.gone && !(enemy.breed.flies && tower.design.attack === 'shell');
}

export function inRange(tower: Tower, enemy: Enemy): boolean {
  return within(tower, enemy, tower.level.range) && canHarm(tower, enemy);
}

/** The enemies that a tower would attack now, best first, in one pass over them all. */
export function pickTargets(tower: Tower, enemies: readonly Enemy[]): Enemy[] {
  const order = ORDERS[tower.aim];
  const picked: Enemy[] = [];
  for (const enemy of enemies) {
    if (!inRange(tower, enemy)) continue;
    const urgency = order(enemy, tower);
    let place = picked.length;
    for (; place > 0; place--) {
      const rival = picked[place - 1];
      if (!rival || order(rival, tower) <= urgency) break;
      if (place < tower.level.targets) picked[place] = rival;
    }
    if (place < tower.level.targets) picked[place] = enemy;
  }
  return picked;
}
