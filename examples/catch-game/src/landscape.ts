import { cycle, type Painter } from 'arcade-elements/kit';
import { canopy, clouds, foliage, hills, lawn, meadow, sky, sun, trunk } from './art/scenery.js';
import { FIELD } from './rules/world.js';

const MEADOW_TOP = FIELD.height - meadow.height;
const SUN = { x: 300, heights: [200, 372, 210] };
/** Pixels a second. */
const WIND = 5;

/** Everything behind the play. It covers `painter.view`, which under `fit="fill"` is larger than the field. */
export function drawLandscape(painter: Painter, light: number): void {
  const { left, top, right, bottom } = painter.view;
  painter.cover(sky, FIELD.width / 2, FIELD.height / 2, light);
  if (painter.pictures.has('background')) return;
  painter.draw(sun, SUN.x, cycle(SUN.heights, light), light);
  painter.band(clouds, painter.reducedMotion ? 0 : WIND * painter.clock.gameTime, 170, light);
  painter.band(hills, 0, MEADOW_TOP + 14 - hills.height, light);
  for (let y = FIELD.height - 1; y < bottom - 1; y += lawn.height - 1) painter.band(lawn, 3 * y, y, light);
  painter.band(meadow, 0, MEADOW_TOP, light);
  for (let tree = Math.floor(left / FIELD.width); tree <= Math.ceil(right / FIELD.width); tree++)
    painter.flipped(tree % 2 !== 0).draw(trunk, tree * FIELD.width, 270, light);
  for (let y = 1; y > top; y -= foliage.height - 1) painter.band(foliage, 3 * y, y - foliage.height, light);
  painter.band(canopy, 0, 0, light);
}
