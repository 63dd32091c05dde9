import { type Point, toTicks } from '../../../kit/rules.js';
import { damage, isTarget } from './damage.js';
import { clearFire } from './shots.js';
import type { Battle } from './world.js';

/** Destroys the enemies and the fire on the field, and damages a boss. */
export function detonate(battle: Battle, { x, y }: Point): void {
  battle.happenings.push({ kind: 'bomb', x, y });
  for (const enemy of battle.enemies.live.filter(isTarget)) {
    damage(battle, enemy, enemy === battle.boss ? battle.balance.pickups.bombDamage : enemy.health);
  }
  clearFire(battle);
}

/** Sets off the bomb that the player has asked for, before anything can hit the ship in this tick. */
export function releaseBomb(battle: Battle): void {
  const { ship, helm, balance } = battle;
  if (ship.rearm) ship.rearm--;
  if (!helm.bomb || !balance.bombs) return;
  helm.bomb = false;
  ship.bombs--;
  ship.rearm = toTicks(balance.bombs.cover);
  ship.shield = Math.max(ship.shield, ship.rearm);
  detonate(battle, ship);
}
