import { clamp, cycle, distance, type Point, TICK } from '../../../kit/rules.js';
import type { PickupName } from './content.js';
import { type Battle, FIELD, type Pickup } from './world.js';

export function dropPickup({ pickups, balance }: Battle, name: PickupName, x: number, y: number): void {
  const { radius, toss } = balance.pickups;
  const pickup = pickups.take();
  pickup.name = name;
  pickup.x = clamp(x, radius, FIELD.width - radius);
  pickup.y = Math.max(y, 2 * radius);
  pickup.stepX = 0;
  pickup.stepY = -toss * TICK;
}

/** Drops the next pickup in the order, if the kills so far have earned it. */
export function dropEarned(battle: Battle, { x, y }: Point): void {
  const { order, firstAfterKills, everyKills } = battle.balance.pickups;
  if (battle.kills < firstAfterKills + battle.drops * everyKills[battle.difficulty]) return;
  dropPickup(battle, cycle(order, battle.drops++), x, y);
}

/** A pickup falls, unless the ship is near enough to draw it in. */
export function flyPickup({ ship, balance }: Battle, pickup: Pickup): void {
  const { magnetRadius, magnetSpeed, gravity, fallSpeed } = balance.pickups;
  const gap = distance(pickup, ship);
  if (!ship.away && gap < magnetRadius) {
    const share = Math.min(1, (magnetSpeed * TICK) / gap);
    pickup.stepX = (ship.x - pickup.x) * share;
    pickup.stepY = (ship.y - pickup.y) * share;
  } else {
    pickup.stepX = 0;
    pickup.stepY = Math.min(pickup.stepY + gravity * TICK * TICK, fallSpeed * TICK);
  }
  pickup.x += pickup.stepX;
  pickup.y += pickup.stepY;
}
