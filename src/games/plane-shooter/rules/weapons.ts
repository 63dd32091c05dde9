import { cos, sin, TICKS_PER_SECOND, toTicks } from '../../../kit/rules.js';
import { launch } from './shots.js';
import { type Battle, DOWN, type Missile } from './world.js';

/** Sends one missile of the ship's weapon, at its present level. */
export function launchMissile({ ship, missiles }: Battle, x: number, y: number, direction: number): Missile {
  const { weapon, power } = ship;
  const missile = missiles.take();
  launch(missile, x, y, direction, weapon.speed);
  missile.weapon = weapon;
  missile.damage = weapon.damage + (power - 1) * (weapon.moreDamage ?? 0);
  missile.life = toTicks((weapon.range ?? Infinity) / weapon.speed);
  missile.pierced = 0;
  return missile;
}

export function fireWeapon(battle: Battle): void {
  const { ship, helm, settings, balance } = battle;
  if (ship.reload > 0) ship.reload--;
  if (ship.reload > 0 || !(settings.autoFire || helm.trigger)) return;
  const { rapidGain, muzzle } = balance.weapon;
  const { volleysPerSecond, count: least, moreCount = 0, spread = 0 } = ship.weapon;
  ship.reload += TICKS_PER_SECOND / (volleysPerSecond * settings.fireRate * (1 + ship.rapid * rapidGain));
  const ahead = ship.heading - DOWN;
  const x = ship.x + cos(ahead) * muzzle;
  const y = ship.y + sin(ahead) * muzzle;
  const count = least + (ship.power - 1) * moreCount;
  for (let place = 0; place < count; place++) {
    launchMissile(battle, x, y, ahead + (place - (count - 1) / 2) * spread);
  }
  battle.happenings.push({ kind: 'fire' });
}
