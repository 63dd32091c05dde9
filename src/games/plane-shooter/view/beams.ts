import { box, oval, type Painter, type Pen } from '../../../kit/index.js';
import { PINK, WHITE } from '../art/palette.js';
import { fenceEnd } from '../rules/collisions.js';
import type { Battle, Beam, Enemy } from '../rules/world.js';

/** Longer than the field's diagonal. */
const LENGTH = 740;
const KINKS = 16;

type Ray = Pick<Beam, 'x' | 'y' | 'direction'>;

/** Draws with the ray running along the x axis. */
function along(painter: Painter, { x, y, direction }: Ray, draw: (pen: Pen) => void): void {
  painter.freehand((pen) => {
    pen.translate(x, y);
    pen.rotate(direction);
    draw(pen);
  });
}

function strip(pen: Pen, colour: string, radius: number): void {
  box(pen, colour, 0, -radius, LENGTH, 2 * radius);
}

/** A dashed line where something is about to strike, in a haze of this radius. */
export function drawWarningLine(painter: Painter, ray: Ray, haze: number): void {
  along(painter, ray, (pen) => {
    strip(pen, `${PINK.neon}30`, haze);
    pen.fillStyle = PINK.pale;
    for (let x = 20; x < LENGTH; x += 26) pen.fillRect(x, -1, 14, 2);
  });
}

/** A sweeping beam also outlines the wedge that it will cross. */
function drawSweep(painter: Painter, beam: Beam): void {
  along(painter, beam, (pen) => {
    pen.fillStyle = `${PINK.neon}33`;
    pen.strokeStyle = `${PINK.pale}88`;
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, LENGTH, 0, beam.sweep * beam.life, beam.sweep < 0);
    pen.closePath();
    pen.fill();
    pen.stroke();
  });
}

/** Lightning from one pylon to the other. `time` moves its kinks along. */
function drawFence(painter: Painter, from: Enemy, to: Enemy, behind: number, time: number): void {
  const y = from.y - from.stepY * behind;
  const left = from.x + from.breed.radiusX;
  const width = to.x - to.breed.radiusX - left;
  painter.rect(`${PINK.neon}55`, left, y - 8, width, 16);
  painter.rect(PINK.neon, left, y - 4, width, 8);
  painter.freehand((pen) => {
    pen.beginPath();
    for (let x = 0; x <= width; x += width / KINKS) pen.lineTo(left + x, y + 5 * Math.sin(x * x + 9 * time));
    pen.strokeStyle = WHITE;
    pen.lineWidth = 2;
    pen.stroke();
  });
}

export function drawFences(painter: Painter, { enemies }: Battle, behind: number): void {
  const time = painter.reducedMotion ? 0 : painter.clock.gameTime;
  for (const enemy of enemies.live) {
    const end = fenceEnd(enemy);
    if (end) drawFence(painter, enemy, end, behind, time);
  }
}

export function drawBeams(painter: Painter, { beams, balance }: Battle, behind: number): void {
  for (const beam of beams.live) {
    const { x, y, direction, sweep, clock, life } = beam;
    if (clock < 0) {
      if (sweep) drawSweep(painter, beam);
      drawWarningLine(painter, beam, balance.fire.beam.radius - clock / 4);
      continue;
    }
    const radius = balance.fire.beam.radius * Math.min(1, (clock + 2) / 3, (life - clock + 1) / 5);
    const layers = [
      [`${PINK.neon}44`, 1.9],
      [PINK.neon, 1],
      [WHITE, 0.55],
    ] as const;
    along(painter, { x, y, direction: direction - sweep * behind }, (pen) => {
      for (const [colour, share] of layers) {
        strip(pen, colour, radius * share);
        oval(pen, colour, 0, 0, radius * (share + 1));
      }
    });
  }
}
