import { FLASHED, FLIPPED, PLAIN, TICK, write } from '../../../kit/index.js';
import { creatureArt, FOOTING, PACE_FRAMES } from '../art/creatures.js';
import { crosshair, drop, redDigits, snowflake, star } from '../art/marks.js';
import { TILE } from '../rules/grid.js';
import type { Enemy } from '../rules/world.js';
import { bodyOf, drawHealth, type Frame } from './frame.js';

/** Seconds. A creature flashes when hurt, but never more than twice a second. */
const FLASH = { lasts: 0.06, every: 0.5 };
/** The pixels over which a creature climbs out of its burrow, or vanishes through the gate. */
const THRESHOLD = 22;

interface Pose {
  look: number;
  health: number;
  flashedAt: number;
}

const poses = new WeakMap<Enemy, Pose>();

function poseOf({ clock, layout }: Frame, enemy: Enemy): Pose {
  let pose = poses.get(enemy);
  if (!pose) poses.set(enemy, (pose = { look: PLAIN, health: enemy.health, flashedAt: -1 }));
  const sideways = layout.upright ? enemy.y - enemy.previousY : enemy.x - enemy.previousX;
  if (sideways) pose.look = sideways < 0 ? FLIPPED : PLAIN;
  if (enemy.health < pose.health && clock > pose.flashedAt + FLASH.every) pose.flashedAt = clock;
  pose.health = enemy.health;
  return pose;
}

/** How far the middle of an enemy's art lies above the middle of its body. */
function riseOf(enemy: Enemy): number {
  return creatureArt(enemy.kind).height * (FOOTING - 0.24);
}

export function drawEnemy(frame: Frame, enemy: Enemy): void {
  const { painter, clock } = frame;
  const { x, y } = bodyOf(frame, enemy);
  const { look, flashedAt } = poseOf(frame, enemy);
  const stride = TILE * 0.3 + enemy.breed.speed * 0.3;
  const pace = Math.floor((enemy.walked / stride) * PACE_FRAMES + enemy.id) % PACE_FRAMES;
  const flashing = !painter.calm && frame.seconds > 0 && clock < flashedAt + FLASH.lasts;
  const size = Math.min(1, 0.3 + Math.min(enemy.walked, enemy.remaining) / THRESHOLD);
  painter.draw(
    creatureArt(enemy.kind),
    x,
    y - riseOf(enemy) * size,
    flashing ? 0 : pace,
    0,
    look | (flashing ? FLASHED : PLAIN),
    size,
  );
}

/** Health and status, which go over every creature and tower. */
export function drawEnemyMarks(frame: Frame, enemy: Enemy): void {
  const { painter, siege, layout, clock } = frame;
  const { boss, flies } = enemy.breed;
  const small = enemy.kind === 'mite';
  const { x, y } = bodyOf(frame, enemy);
  const width = boss ? 56 : small ? 16 : 28;
  const top = y - (boss ? 56 : small ? 15 : flies ? 31 : 27);
  if (enemy.health < enemy.fullHealth || boss)
    drawHealth(frame, x, top, width, enemy.health / enemy.fullHealth);
  if (siege.tick < enemy.slowedUntil) painter.draw(snowflake, x - width / 2 - 6, top + 2);
  if (enemy.doses) painter.draw(drop, x + width / 2 + 6, top + 2, enemy.doses);
  if (siege.tick < enemy.stunnedUntil) {
    const [across, down] = [0.4 * width * Math.cos(6 * clock), 3 * Math.sin(6 * clock)];
    for (const side of [-1, 1])
      painter.draw(star, x + side * across, top + 4 + side * down, 0, 0, PLAIN, boss ? 1 : 0.6);
  }
  if (enemy.victim) {
    const mark = layout.toField(enemy.victim);
    painter.draw(crosshair, mark.x, mark.y - 4);
    write(painter, redDigits, Math.ceil((enemy.powerAt - siege.tick) * TICK), x, top - 16);
  }
}
