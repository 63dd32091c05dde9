import { toTicks, within } from '../../../kit/rules.js';
import type { PickupName } from './content.js';
import { damage, isTarget } from './damage.js';
import { flyPickup } from './pickups.js';
import { award } from './scoring.js';
import { clearFire } from './shots.js';
import { type Battle, FIELD } from './world.js';

/** What each pickup does. Each returns whether the ship had a use for it. */
const POWERS: Readonly<Record<PickupName, (battle: Battle) => boolean>> = {
  fan({ ship, balance }) {
    if (ship.fan >= balance.weapon.mostFan) return false;
    ship.fan++;
    return true;
  },
  rapid({ ship, balance }) {
    if (ship.rapid >= balance.weapon.mostRapid) return false;
    ship.rapid++;
    return true;
  },
  shield({ ship, balance }) {
    ship.shield = toTicks(balance.pickups.shield);
    return true;
  },
  bomb(battle) {
    for (const enemy of battle.enemies.live.filter(isTarget)) {
      damage(battle, enemy, enemy === battle.boss ? battle.balance.pickups.bombDamage : enemy.health);
    }
    clearFire(battle);
    return true;
  },
};

export function collectPickups(battle: Battle): void {
  const { ship } = battle;
  const { radius, sparePoints } = battle.balance.pickups;
  battle.pickups.keep((pickup) => {
    flyPickup(battle, pickup);
    if (ship.away || !within(pickup, ship, radius)) return pickup.y < FIELD.height + radius;
    const { name, x, y } = pickup;
    const used = POWERS[name](battle);
    battle.happenings.push({ kind: 'pickup', name, used, x, y });
    if (!used) award(battle, sparePoints, pickup, true);
    return false;
  });
}
