import { lerp, toTicks } from '../../../kit/rules.js';
import { fullHealthOf } from './building.js';
import { launch, strike } from './shots.js';
import { pickTargets } from './targeting.js';
import type { Siege, Tower } from './world.js';

/** Ticks before a tower that saw nothing looks again. */
const GLANCE = 5;

/** How far a beam has built up, from 0 to 1. */
export function heatOf({ tick, balance }: Siege, tower: Tower): number {
  return Math.min(1, (tick - tower.lockedAt) / toTicks(balance.beamSeconds));
}

export function repair(siege: Siege, tower: Tower): void {
  tower.health = Math.min(tower.health + siege.balance.repair, fullHealthOf(siege, tower.rank));
}

/** Fires a tower that is ready. */
export function attack(siege: Siege, tower: Tower): void {
  const { tick } = siege;
  const { heat } = tower.level;
  const { shotSpeed } = tower.design;
  if (tick < tower.frozenUntil) {
    tower.targets = [];
    return;
  }
  const targets = pickTargets(siege, tower);
  if (targets[0] !== tower.targets[0]) tower.lockedAt = tick;
  tower.targets = targets;
  tower.readyAt = tick + (targets.length ? toTicks(tower.reload) : GLANCE);
  for (const enemy of targets) {
    const heats = heat && enemy === targets[0];
    tower.firedAt = tick;
    siege.happenings.push({ kind: 'fire', tower, enemy });
    if (shotSpeed) launch(siege, tower, enemy, shotSpeed);
    else strike(siege, tower, enemy, heats ? lerp(1, heat, heatOf(siege, tower)) : 1);
  }
}
