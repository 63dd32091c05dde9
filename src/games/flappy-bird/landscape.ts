import { type Painter, wrap } from '../../kit/index.js';
import { HIGH_CONTRAST } from './art/palette.js';
import { cloud, farHills, ground, nearHills, sky } from './art/scenery.js';
import { FIELD, GROUND } from './rules/world.js';

/** Each cloud's start, its height, and its share of the scrolling speed. */
const CLOUDS = [
  [70, 70, 0.05],
  [330, 135, 0.09],
  [150, 205, 0.13],
] as const;

/** Everything behind the gates, at one time of day. */
export function drawBackdrop(painter: Painter, time: number, scroll: number): void {
  const parallax = painter.reducedMotion ? 0 : scroll;
  if (time === HIGH_CONTRAST) {
    painter.rect('#000', 0, 0, FIELD.width, FIELD.height);
    return;
  }
  painter.draw(sky, FIELD.width / 2, FIELD.height / 2, time);
  if (painter.pictures.has('background')) return;
  for (const [x, y, share] of CLOUDS) {
    painter.draw(cloud, wrap(x - parallax * share, FIELD.width + cloud.width) - cloud.width / 2, y, time);
  }
  painter.band(farHills, parallax * 0.18, GROUND - 103, time);
  painter.band(nearHills, parallax * 0.4, GROUND - 83, time);
}

export function drawGround(painter: Painter, time: number, scroll: number): void {
  painter.band(ground, scroll, GROUND, time);
}
