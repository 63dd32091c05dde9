import { distance } from '../../../kit/rules.js';
import type { Aim } from './kinds.js';
import type { Enemy, Siege, Tower } from './world.js';

/** The lower an enemy's number, the sooner it is shot. */
const ORDERS: Readonly<Record<Aim, (enemy: Enemy, tower: Tower) => number>> = {
  first: (enemy) => enemy.remaining,
  last: (enemy) => -enemy.remaining,
  closest: distance,
  strongest: (enemy) => -enemy.health,
};

export function canHarm({ tick }: Siege, { design, level }: Tower, enemy: Enemy): boolean {
  if (enemy.gone || (tick < enemy.buriedUntil && design.attack !== 'pulse')) return false;
  return !(enemy.breed.flies && design.grounded && !level.versusFliers);
}

/** The enemies that a tower would attack now, best first. Of two that rank alike, the older comes first. */
export function pickTargets(siege: Siege, tower: Tower): Enemy[] {
  const near = siege.cells.enemies.near(tower, tower.range);
  if (!near.length) return near;
  const { attack } = tower.design;
  if (attack === 'pulse') return near.filter((enemy) => canHarm(siege, tower, enemy));
  const { targets = 1 } = tower.level;
  // A beam stays on its enemy for as long as it can.
  const held = attack === 'beam' && tower.targets[0];
  const order = ORDERS[tower.aim];
  const picked: Enemy[] = [];
  for (const enemy of near) {
    if (!canHarm(siege, tower, enemy)) continue;
    const urgency = enemy === held ? -Infinity : order(enemy, tower);
    let place = picked.length;
    for (; place > 0; place--) {
      const rival = picked[place - 1];
      if (!rival || rival === held || (order(rival, tower) - urgency || rival.id - enemy.id) < 0) break;
      if (place < targets) picked[place] = rival;
    }
    if (place < targets) picked[place] = enemy;
  }
  return picked;
}
