import { lerp, toTicks } from '../../../kit/rules.js';
import { fullHealthOf } from './building.js';
import { launch, strike } from './shots.js';
import { inRange, pickTargets } from './targeting.js';
import type { Siege, Tower } from './world.js';

/** Ticks before a tower that saw nothing looks again. */
const GLANCE = 5;

/** How far a beam has built up, from 0 to 1. */
export function heatOf({ tick, balance }: Siege, tower: Tower): number {
  return Math.min(1, (tick - tower.lockedAt) / toTicks(balance.beam.seconds));
}

export function repair(siege: Siege, tower: Tower): void {
  tower.health = Math.min(tower.health + siege.balance.repair, fullHealthOf(siege, tower.rank));
}

/** Fires a tower that is ready. A beam stays on its enemy for as long as it can. */
export function attack(siege: Siege, tower: Tower): void {
  const { tick } = siege;
  const { target, design } = tower;
  if (tick < tower.frozenUntil) {
    tower.target = undefined;
    return;
  }
  const beams = design.attack === 'beam';
  const targets = beams && target && inRange(tower, target) ? [target] : pickTargets(tower, siege.enemies);
  tower.target = targets[0];
  if (tower.target !== target) tower.lockedAt = tick;
  tower.readyAt = tick + (tower.target ? toTicks(tower.level.reload) : GLANCE);
  for (const enemy of targets) {
    tower.firedAt = tick;
    siege.happenings.push({ kind: 'fire', tower, enemy });
    if (design.shotSpeed) launch(siege, tower, enemy);
    else strike(siege, tower, enemy, beams ? lerp(1, siege.balance.beam.most, heatOf(siege, tower)) : 1);
  }
}
