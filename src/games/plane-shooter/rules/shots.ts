import { cos, sin, TICK } from '../../../kit/rules.js';
import { type Battle, inField, type Shot } from './world.js';

/** How far past any edge a shot goes before it is freed, so that its glow has left too. */
const OFF_SCREEN = 24;

export function launch(shot: Shot, x: number, y: number, direction: number, speed: number): void {
  shot.x = x;
  shot.y = y;
  shot.direction = direction;
  shot.stepX = cos(direction) * speed * TICK;
  shot.stepY = sin(direction) * speed * TICK;
}

/** Moves a shot on by a tick, and returns whether it is still of any use. */
export function flyShot(shot: Shot): boolean {
  shot.x += shot.stepX;
  shot.y += shot.stepY;
  return inField(shot, OFF_SCREEN);
}

/** Puts out every enemy bullet and beam. */
export function clearFire({ bullets, beams, happenings }: Battle): void {
  for (const { x, y } of bullets.live) happenings.push({ kind: 'fizzle', x, y });
  for (const { owner } of beams.live) if (owner) owner.beams = 0;
  bullets.clear();
  beams.clear();
}
