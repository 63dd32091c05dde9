import { approach, clamp, TICK, toTicks, wrapAngle } from '../../../kit/rules.js';
import { dropPickup } from './pickups.js';
import { fireWeapon } from './weapons.js';
import { type Battle, FIELD, moveTo } from './world.js';

function turnShip({ ship, helm, balance }: Battle): void {
  const { turnSpeed, detent } = balance.ship;
  const most = turnSpeed * TICK;
  if (helm.turn) {
    ship.heading = wrapAngle(ship.heading + helm.turn * most);
  } else if (helm.aim !== undefined) {
    ship.heading = wrapAngle(ship.heading + clamp(wrapAngle(helm.aim - ship.heading), -most, most));
  } else if (Math.abs(ship.heading) < detent) {
    ship.heading = approach(ship.heading, 0, most);
  }
}

function returnShip({ ship, balance, happenings }: Battle): void {
  ship.x = FIELD.width / 2;
  ship.y = balance.ship.startY;
  ship.stepX = ship.stepY = ship.heading = 0;
  ship.shield = toTicks(balance.ship.arrivalShield);
  happenings.push({ kind: 'return', x: ship.x, y: ship.y });
}

export function flyShip(battle: Battle): void {
  const { ship, helm } = battle;
  const { margin } = battle.balance.ship;
  if (ship.away) {
    if (!--ship.away) returnShip(battle);
    return;
  }
  moveTo(
    ship,
    clamp(ship.x + helm.thrustX * TICK, margin, FIELD.width - margin),
    clamp(ship.y + helm.thrustY * TICK, margin, FIELD.height - margin),
  );
  turnShip(battle);
  // With nothing to fight between stages, the guns rest and the shield keeps its time.
  if (battle.act === 'cleared') return;
  if (ship.shield) ship.shield--;
  fireWeapon(battle);
}

export function isShielded({ ship, settings }: Battle): boolean {
  return settings.invincible || ship.shield > 0;
}

/** Something has touched the ship's hitbox. */
export function hitShip(battle: Battle): void {
  const { ship, helm, settings, balance } = battle;
  if (ship.away || isShielded(battle)) return;
  if (ship.bombs && balance.bombs?.automatic[battle.difficulty]) {
    // It goes off as the next tick begins, and nothing more can hit the ship in this one.
    helm.bomb = true;
    ship.bombs = ship.shield = 1;
    return;
  }
  const { mostSalvage, salvageY } = balance.pickups;
  const salvage = Math.min(ship.power - settings.fireLevel, mostSalvage);
  for (let index = 1; index <= salvage; index++) {
    dropPickup(battle, ship.weapon.name, (FIELD.width * index) / (salvage + 1), salvageY);
  }
  ship.power = settings.fireLevel;
  ship.bombs = Math.max(ship.bombs, balance.bombs?.afterCrash ?? 0);
  ship.away = toTicks(balance.ship.returnsAfter);
  battle.chain = 0;
  battle.flawless = false;
  battle.happenings.push({ kind: 'crash', x: ship.x, y: ship.y });
  if (!--battle.lives) battle.outcome = 'lost';
}
