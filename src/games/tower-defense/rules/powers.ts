import { distance, type Point, toTicks, within } from '../../../kit/rules.js';
import type { Power } from './balance.js';
import { demolish } from './building.js';
import { spawn } from './enemies.js';
import type { Enemy, Siege, Tower } from './world.js';

/** Pixels between the enemies of one summons. */
const BROOD_SPACING = 16;
/** Ticks before an enemy that found no use for its power looks again. */
const RETRY = 12;

/** Returns where the power took effect, if it did. */
type Use = (siege: Siege, enemy: Enemy, power: Power) => Point | undefined;

function closestTower({ towers, settings }: Siege, enemy: Enemy, reach: number): Tower | undefined {
  if (settings.invincible) return undefined;
  return towers
    .filter((tower) => within(tower, enemy, reach))
    .sort((a, b) => distance(a, enemy) - distance(b, enemy))[0];
}

/** Poison stops all healing. Returns whether any health came back. */
function restore(enemy: Enemy, share: number): boolean {
  if (enemy.gone || enemy.doses || enemy.health === enemy.fullHealth) return false;
  enemy.health = Math.min(enemy.fullHealth, enemy.health + enemy.fullHealth * share);
  return true;
}

const USES: Readonly<Record<Power['name'], Use>> = {
  summon(siege, enemy, { strength }) {
    for (let count = 1; count <= strength; count++) {
      enemy.assault.left++;
      const walked = Math.max(0, enemy.walked - count * BROOD_SPACING);
      spawn(siege, enemy.breed.brood, enemy.assault, enemy.track, walked);
    }
    return enemy;
  },
  heal({ enemies }, enemy, { reach, strength }) {
    const healed = enemies.filter(
      (other) =>
        other.kind !== enemy.kind &&
        !other.breed.boss &&
        within(other, enemy, reach) &&
        restore(other, strength),
    );
    return healed.length ? enemy : undefined;
  },
  mend: (_, enemy, { strength }) => (restore(enemy, strength) ? enemy : undefined),
  freeze(siege, enemy, { reach, strength }) {
    const tower = closestTower(siege, enemy, reach);
    if (tower) tower.frozenUntil = siege.tick + toTicks(strength);
    return tower;
  },
  shoot(siege, enemy, { reach, strength }) {
    const tower = closestTower(siege, enemy, reach);
    if (tower && (tower.health -= strength) <= 0) demolish(siege, tower, 'wreck');
    return tower;
  },
  bomb: (siege, enemy, { reach }) => (enemy.victim = closestTower(siege, enemy, reach)),
};

/** Uses an enemy's power, whose time has come. For a bomber with a lit fuse, that is the blast. */
export function usePower(siege: Siege, enemy: Enemy, power: Power): void {
  const { victim } = enemy;
  if (victim && siege.towers.includes(victim)) demolish(siege, victim, 'wreck');
  enemy.victim = undefined;
  if (enemy.powerUses >= power.uses) {
    enemy.powerAt = Infinity;
    return;
  }
  const at = USES[power.name](siege, enemy, power);
  enemy.powerAt = siege.tick + (at ? toTicks(power.name === 'bomb' ? power.strength : power.every) : RETRY);
  if (!at) return;
  enemy.powerUses++;
  siege.happenings.push({ kind: 'power', power, enemy, at });
}
