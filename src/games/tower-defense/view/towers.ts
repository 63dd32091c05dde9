import { distance, type Painter, type Point, wrapAngle } from '../../../kit/index.js';
import { iceBlock, quaver, snowflake } from '../art/marks.js';
import { halo, MISSILES } from '../art/missiles.js';
import { COLOURS } from '../art/heads.js';
import { GOLD } from '../art/materials.js';
import { headHeight, headOf, plinthArt, RESTING_ANGLE, turns } from '../art/towers.js';
import { fullHealthOf } from '../rules/building.js';
import { heatOf } from '../rules/towers.js';
import type { Piece, Shot, Tower } from '../rules/world.js';
import { drawRay } from './effects.js';
import { bodyOf, drawHealth, type Scene, placeOf } from './scene.js';

const RECOIL = { ticks: 12, pixels: 6 };
/** The share of its way to the target that a head turns in a second, were it to keep its pace. */
const TURNING = 28;
/** Radians a second. */
const SPIN = { idle: 1.5, thrown: 20 };

const angles = new WeakMap<Tower, number>();

export function muzzleOf({ layout }: Scene, tower: Tower): Point {
  const { x, y } = layout.toField(tower);
  return { x, y: y - headHeight(tower.rank) - (turns(tower.design.kind) ? 0 : 12) };
}

/** Draws any tower, built or only considered. */
export function drawPiece(
  painter: Painter,
  piece: Piece,
  { x, y }: Point,
  angle = RESTING_ANGLE,
  recoil = 0,
): void {
  const { design, rank } = piece;
  const turned = turns(design.kind);
  const headX = turned ? x - Math.cos(angle) * recoil : x;
  const headY = y - headHeight(rank) + (turned ? -Math.sin(angle) : 0.5) * recoil;
  painter.draw(plinthArt(design.kind), x, y, rank);
  painter.turned(turned ? angle : 0).draw(headOf(painter, piece), headX, headY);
}

function turnHead(scene: Scene, tower: Tower, place: Point): number {
  let angle = angles.get(tower) ?? RESTING_ANGLE;
  const [target] = tower.targets;
  if (tower.design.kind === 'blade') angle += SPIN.idle * scene.seconds;
  else if (target) {
    const { x, y } = placeOf(scene, target);
    angle += wrapAngle(Math.atan2(y - place.y, x - place.x) - angle) * Math.min(1, TURNING * scene.seconds);
  }
  angles.set(tower, angle);
  return angle;
}

export function drawTower(scene: Scene, tower: Tower): void {
  const { painter, siege, layout, between } = scene;
  const place = layout.toField(tower);
  const kick =
    tower.design.kind === 'prism'
      ? 0
      : Math.max(0, 1 - (siege.tick + between - tower.firedAt) / RECOIL.ticks);
  drawPiece(painter, tower, place, turnHead(scene, tower, place), RECOIL.pixels * kick);
  if (siege.tick < tower.frozenUntil) painter.draw(iceBlock, place.x, place.y - 5);
  else if (tower.mood)
    painter.draw(tower.mood === 'chilled' ? snowflake : quaver, place.x - 18, place.y + 14);
}

/** A tower's beam and its health, which go over everything that stands. */
export function drawTowerMarks(scene: Scene, tower: Tower): void {
  const { painter, siege, layout } = scene;
  const health = tower.health / fullHealthOf(siege, tower.rank);
  for (const target of tower.design.attack === 'beam' && !siege.outcome ? tower.targets : []) {
    if (target.gone) continue;
    const end = bodyOf(scene, target);
    const heat = target === tower.targets[0] ? heatOf(siege, tower) : 0;
    const colour = tower.level.speciality === 'sunbeam' ? GOLD : COLOURS.prism;
    drawRay(painter, colour, 3 + 1.5 * heat * (tower.level.heat ?? 0), [muzzleOf(scene, tower), end]);
    painter.draw(halo, end.x, end.y);
  }
  if (health < 1) {
    const { x, y } = layout.toField(tower);
    drawHealth(scene, x, y + 22, 34, health);
  }
}

export function drawShot(scene: Scene, shot: Shot): void {
  const { tower, target } = shot;
  const missile = tower && MISSILES[tower.design.kind];
  if (!missile) return;
  const { x, y } = placeOf(scene, shot);
  const from = scene.layout.toField(tower);
  const goal = scene.layout.toField(target ?? shot.goal);
  const flown = distance(tower, shot);
  const left = distance(shot, target ?? shot);
  const arc = tower.design.attack === 'shell' ? (1.6 * flown * left) / (flown + left + 1) : 0;
  const angle =
    tower.design.kind === 'blade' ? SPIN.thrown * scene.clock : Math.atan2(goal.y - from.y, goal.x - from.x);
  scene.painter.turned(angle).draw(missile, x, y - 9 - arc);
}
