import { type Art, type Painter, TICKS_PER_SECOND } from '../../../kit/index.js';
import { BULLETS, GEM, GEM_TURNS, HALO, PICKUPS } from '../art/items.js';
import { MISSILE, RAIL, SEEKER } from '../art/ship.js';
import type { WeaponName } from '../rules/content.js';
import { type Battle, type Body, DOWN } from '../rules/world.js';

// `behind` is the share of the last tick that is still to be shown.

const MISSILES: Readonly<Record<WeaponName, Art>> = { fan: MISSILE, rail: RAIL, seeker: SEEKER };
/** Missiles fade over their last ticks, and over these pixels above the ceiling, where they can hit nothing. */
const FADING_TICKS = 3;
const FADING_HEIGHT = 56;

function place(painter: Painter, art: Art, { x, y, stepX, stepY }: Body, behind: number, variant = 0): void {
  painter.draw(art, x - stepX * behind, y - stepY * behind, variant);
}

export function drawMissiles(painter: Painter, { missiles, ship, balance }: Battle, behind: number): void {
  const { ceiling, mostPower } = balance.weapon;
  const { pictures } = painter;
  for (const missile of missiles.live) {
    const { name } = missile.weapon;
    // An author's missile serves every weapon that has no picture of its own.
    const art = pictures.has('missile') && !pictures.has(name) ? MISSILE : MISSILES[name];
    painter.alpha = Math.min(1, 1 + (missile.y - ceiling) / FADING_HEIGHT, missile.life / FADING_TICKS);
    if (painter.alpha <= 0) continue;
    const variant = art === RAIL ? Math.min(ship.power, mostPower) - 1 : 0;
    place(painter.turned(missile.direction + DOWN), art, missile, behind, variant);
  }
  painter.alpha = 1;
}

export function drawBullets(painter: Painter, { bullets }: Battle, behind: number, contrast: boolean): void {
  for (const bullet of bullets.live) {
    const art = BULLETS[bullet.name];
    place(painter.turned(art.angles ? bullet.direction : 0), art, bullet, behind, Number(contrast));
  }
}

/** A gem fades in its last second. */
export function drawGems(painter: Painter, { gems }: Battle, behind: number): void {
  for (const gem of gems.live) {
    painter.alpha = Math.min(1, gem.life / TICKS_PER_SECOND);
    place(painter, GEM, gem, behind, painter.reducedMotion ? 3 : Math.floor(gem.life / 6) % GEM_TURNS);
  }
  painter.alpha = 1;
}

/** Over an author's picture a badge shrinks into a corner, where it still tells the kinds apart. */
export function drawPickups(painter: Painter, { pickups }: Battle, behind: number): void {
  const corner = painter.pictures.has('pickup') ? HALO.width / 3 : 0;
  for (const pickup of pickups.live) {
    const x = pickup.x - pickup.stepX * behind;
    const y = pickup.y - pickup.stepY * behind;
    painter.draw(HALO, x, y);
    painter.scaled(corner ? 0.6 : 1).draw(PICKUPS[pickup.name], x + corner, y + corner);
  }
}
