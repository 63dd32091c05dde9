import { cos, sin, TICK, within } from '../../../kit/rules.js';
import { damage, isTarget } from './damage.js';
import { sustainCombo } from './scoring.js';
import { hitShip, isShielded } from './ship.js';
import { flyShot } from './shots.js';
import type { Battle, Beam, Body, Enemy, Shot } from './world.js';

/** A missile takes the nearest of this many enemies in its way, so that a heap of them costs no more. */
const MOST_CANDIDATES = 3;

/**
 * How far through its last step, from 0 to 1, a mover entered the ellipse around a target, or Infinity if
 * it did not. It tries the whole step, so that nothing fast passes through anything thin.
 */
function contact(mover: Body, target: Body, radiusX: number, radiusY: number): number {
  const stepX = (mover.stepX - target.stepX) / radiusX;
  const stepY = (mover.stepY - target.stepY) / radiusY;
  const startX = (mover.x - target.x) / radiusX - stepX;
  const startY = (mover.y - target.y) / radiusY - stepY;
  const outside = startX * startX + startY * startY - 1;
  if (outside <= 0) return 0;
  const closing = -startX * stepX - startY * stepY;
  const square = stepX * stepX + stepY * stepY;
  const depth = closing * closing - square * outside;
  if (closing <= 0 || depth < 0) return Infinity;
  const share = (closing - Math.sqrt(depth)) / square;
  return share <= 1 ? share : Infinity;
}

/** Lets a missile hit the first enemy in its way, and returns whether there was one. */
function strike(battle: Battle, missile: Shot): boolean {
  const { weapon } = battle.balance;
  const nearby = battle.targets.near(missile.x - missile.stepX / 2, missile.y - missile.stepY / 2);
  let struck: Enemy | undefined;
  let soonest = Infinity;
  for (let index = nearby.length - 1, found = 0; index >= 0 && found < MOST_CANDIDATES; index--) {
    const enemy = nearby[index];
    if (!enemy || enemy.health <= 0) {
      const last = nearby.pop();
      if (last && last !== enemy) nearby[index] = last;
      continue;
    }
    const { radiusX, radiusY } = enemy.breed;
    const share = contact(missile, enemy, radiusX + weapon.missileRadius, radiusY + weapon.missileRadius);
    if (share <= 1) found++;
    if (share < soonest) {
      soonest = share;
      struck = enemy;
    }
  }
  if (!struck) return false;
  const x = missile.x - missile.stepX * (1 - soonest);
  const y = missile.y - missile.stepY * (1 - soonest);
  battle.happenings.push({ kind: 'hit', enemy: struck, x, y });
  damage(battle, struck, weapon.damage);
  return true;
}

export function flyMissiles(battle: Battle): void {
  const { targets } = battle;
  const { missileSpeed, missileRadius, ceiling } = battle.balance.weapon;
  // A missile looks for enemies from the middle of its step.
  const reach = (missileSpeed * TICK) / 2 + missileRadius;
  targets.clear();
  for (const enemy of battle.enemies.live) {
    const { breed, stepX, stepY } = enemy;
    if (!isTarget(enemy) || enemy.y < ceiling) continue;
    targets.add(enemy, breed.radiusX + reach + Math.abs(stepX), breed.radiusY + reach + Math.abs(stepY));
  }
  battle.missiles.keep((missile) => {
    const stays = flyShot(missile);
    return !strike(battle, missile) && stays;
  });
}

export function flyBullets(battle: Battle): void {
  const { ship, balance, happenings } = battle;
  const { hitRadius, shieldRadius, grazeRadius } = balance.ship;
  const radius = isShielded(battle) ? shieldRadius : hitRadius[battle.difficulty];
  battle.bullets.keep((bullet) => {
    const stays = flyShot(bullet);
    if (ship.away || !within(bullet, ship, 2 * shieldRadius)) return stays;
    const { x, y } = bullet;
    const reach = radius + balance.fire.radius[bullet.name];
    if (contact(bullet, ship, reach, reach) <= 1) {
      happenings.push({ kind: 'fizzle', x, y });
      hitShip(battle);
      return false;
    }
    if (!bullet.grazed && within(bullet, ship, grazeRadius)) {
      bullet.grazed = true;
      battle.grazes++;
      sustainCombo(battle);
      happenings.push({ kind: 'graze', x, y });
    }
    return stays;
  });
}

function inBeam({ ship, balance, difficulty }: Battle, { x, y, direction }: Beam): boolean {
  const reach = balance.fire.beam.radius + balance.ship.hitRadius[difficulty];
  const along = (ship.x - x) * cos(direction) + (ship.y - y) * sin(direction);
  const across = (ship.y - y) * cos(direction) - (ship.x - x) * sin(direction);
  const acrossBefore = across - ship.stepY * cos(direction) + ship.stepX * sin(direction);
  return along > 0 && (Math.abs(across) < reach || across * acrossBefore < 0);
}

export function burnBeams(battle: Battle): void {
  battle.beams.keep((beam) => {
    if (!beam.owner || beam.owner.health <= 0) return false;
    if (++beam.clock === 0) battle.happenings.push({ kind: 'beam' });
    if (beam.clock > 0) {
      beam.direction += beam.sweep;
      if (inBeam(battle, beam)) hitShip(battle);
    }
    return beam.clock < beam.life;
  });
}

/** A shield destroys the small enemies that it touches. Without one, the ship is lost with them. */
export function ram(battle: Battle, enemy: Enemy): void {
  const { ship, balance } = battle;
  if (ship.away || !isTarget(enemy)) return;
  const { shieldRadius, hullShare } = balance.ship;
  const extra = isShielded(battle) ? shieldRadius : 0;
  const { radiusX, radiusY } = enemy.breed;
  if (contact(ship, enemy, radiusX * hullShare + extra, radiusY * hullShare + extra) > 1) return;
  hitShip(battle);
  if (enemy !== battle.boss) damage(battle, enemy, enemy.health);
}
