import { type Painter, TICK, times, write } from '../../../kit/index.js';
import { creatureArt, FOOTING, PACE_VARIANTS } from '../art/creatures.js';
import { brokenShield, bubble, crosshair, drop, mound, redDigits, snowflake, star } from '../art/marks.js';
import { TILE } from '../rules/grid.js';
import type { EnemyKind } from '../rules/kinds.js';
import type { Enemy } from '../rules/world.js';
import { bodyOf, drawHealth, type Scene } from './scene.js';

/** Seconds. A creature flashes when hurt, but never more than twice a second. */
const FLASH = { lasts: 0.06, every: 0.5 };
/** The pixels over which a creature climbs out of its burrow, or vanishes through the gate. */
const THRESHOLD = 22;

interface Pose {
  flipped: boolean;
  health: number;
  flashedAt: number;
}

const poses = new WeakMap<Enemy, Pose>();

function poseOf({ clock, layout }: Scene, enemy: Enemy): Pose {
  let pose = poses.get(enemy);
  if (!pose) poses.set(enemy, (pose = { flipped: false, health: enemy.health, flashedAt: -1 }));
  const sideways = layout.upright ? enemy.y - enemy.previousY : enemy.x - enemy.previousX;
  if (sideways) pose.flipped = sideways < 0;
  if (enemy.health < pose.health && clock > pose.flashedAt + FLASH.every) pose.flashedAt = clock;
  pose.health = enemy.health;
  return pose;
}

/** How far the middle of an enemy's art lies above the middle of its body. */
function riseOf(enemy: Enemy): number {
  return creatureArt(enemy.breed.kind).height * (FOOTING - 0.24);
}

/** Draws every pose of a creature, for `painter.prepare`. */
export function prepareCreature(painter: Painter, kind: EnemyKind): void {
  for (const flipped of [false, true]) {
    times(PACE_VARIANTS, (pace) => painter.flipped(flipped).draw(creatureArt(kind), 0, 0, pace));
    painter.flipped(flipped).flashed().draw(creatureArt(kind), 0, 0);
  }
}

export function drawEnemy(scene: Scene, enemy: Enemy): void {
  const { painter, clock } = scene;
  const { x, y } = bodyOf(scene, enemy);
  const { flipped, flashedAt } = poseOf(scene, enemy);
  const stride = TILE * 0.3 + enemy.breed.speed * 0.3;
  const pace = Math.floor((enemy.walked / stride) * PACE_VARIANTS + enemy.id) % PACE_VARIANTS;
  const flashing = !painter.reducedMotion && scene.seconds > 0 && clock < flashedAt + FLASH.lasts;
  const size = Math.min(1, 0.3 + Math.min(enemy.walked, enemy.remaining) / THRESHOLD);
  if (scene.siege.tick < enemy.buriedUntil) {
    painter.scaled(enemy.breed.boss ? 2 : 1).draw(mound, x, y + 4, pace % 2);
    return;
  }
  painter
    .flipped(flipped)
    .flashed(flashing)
    .scaled(size)
    .draw(creatureArt(enemy.breed.kind), x, y - riseOf(enemy) * size, flashing ? 0 : pace);
}

/** Health and status, which go over every creature and tower. */
export function drawEnemyMarks(scene: Scene, enemy: Enemy): void {
  const { painter, siege, layout, clock } = scene;
  const { boss, flies } = enemy.breed;
  const small = enemy.breed.kind === 'mite';
  const { x, y } = bodyOf(scene, enemy);
  const width = boss ? 56 : small ? 16 : 28;
  const top = y - (boss ? 56 : small ? 15 : flies ? 31 : 27);
  if (enemy.health < enemy.fullHealth || boss)
    drawHealth(scene, x, top, width, enemy.health / enemy.fullHealth);
  if (siege.tick < enemy.slowedUntil) painter.draw(snowflake, x - width / 2 - 6, top + 2);
  if (enemy.shield) painter.draw(bubble, x, y - (flies ? 12 : 5));
  if (siege.tick < enemy.strippedUntil) painter.draw(brokenShield, x + width / 2 + 6, top + 18);
  if (siege.tick < enemy.markedUntil) painter.scaled(0.6).draw(crosshair, x, y - 4);
  if (enemy.doses) painter.draw(drop, x + width / 2 + 6, top + 2, enemy.doses);
  if (siege.tick < enemy.stunnedUntil) {
    const [orbitX, orbitY] = [0.4 * width * Math.cos(6 * clock), 3 * Math.sin(6 * clock)];
    for (const side of [-1, 1])
      painter.scaled(boss ? 1 : 0.6).draw(star, x + side * orbitX, top + 4 + side * orbitY);
  }
  if (enemy.victim) {
    const mark = layout.toField(enemy.victim);
    painter.draw(crosshair, mark.x, mark.y - 4);
    write(painter, redDigits, Math.ceil((enemy.powerAt - siege.tick) * TICK), x, top - 16);
  }
}
