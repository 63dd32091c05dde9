import { type Painter, nearest, wrap } from '../../kit/index.js';
import { DAYLIGHTS, HIGH_CONTRAST, SCHEMES } from './art/palette.js';
import { cloud, cloudBank, farHills, ground, nearHills, sky, soil, sun, SUN_X } from './art/scenery.js';
import { FIELD, GROUND } from './rules/world.js';

/** Each cloud's start, its height, and its share of the scrolling speed. Those above the field show in a tall box. */
const CLOUDS = [
  [70, 70, 0.05],
  [330, 135, 0.09],
  [150, 205, 0.13],
  [260, -120, 0.11],
  [40, -230, 0.07],
  [200, -350, 0.05],
] as const;
/** Each cloud comes again after this many pixels. */
const CLOUD_PERIOD = FIELD.width + cloud.width;

function drawClouds(painter: Painter, time: number, parallax: number): void {
  const { left, right } = painter.view;
  for (const [start, y, share] of CLOUDS) {
    const first = left + wrap(start - parallax * share - left, CLOUD_PERIOD) - cloud.width / 2;
    for (let x = first; x < right + cloud.width / 2; x += CLOUD_PERIOD) painter.draw(cloud, x, y, time);
  }
}

/** Everything behind the gates, at one time of day. */
export function drawBackdrop(painter: Painter, time: number, scroll: number): void {
  if (time === HIGH_CONTRAST) {
    painter.rect('#000', 0, 0, FIELD.width, FIELD.height, 'fixed');
    return;
  }
  const parallax = painter.reducedMotion ? 0 : scroll;
  const light = nearest(DAYLIGHTS, time);
  const { left, top, width } = painter.view;
  const pictured = painter.pictures.has('background');
  const drawSky = (): void => painter.cover(sky, FIELD.width / 2, FIELD.height / 2, time);
  if (top < 0 && !pictured) {
    painter.clipped(left, 0, width, FIELD.height, drawSky);
    painter.rect(nearest(light.sky, 0), 0, top, FIELD.width, 1 - top, 'sky', SCHEMES[time]);
  } else drawSky();
  if (pictured) return;
  painter.draw(sun, SUN_X, light.sunY, time);
  drawClouds(painter, time, parallax);
  painter.band(farHills, parallax * 0.18, GROUND - 103, time);
  painter.band(nearHills, parallax * 0.4, GROUND - 83, time);
}

/** What hides the gates' far ends: the ground and, in a tall box, the bank of cloud that is the ceiling. */
export function drawForeground(painter: Painter, time: number, scroll: number): void {
  const { top, bottom } = painter.view;
  if (top < 0) painter.band(cloudBank, scroll, 6 - cloudBank.height, time);
  for (let y = FIELD.height; y < bottom; y += soil.height - 1) painter.band(soil, scroll, y - 1, time);
  painter.band(ground, scroll, GROUND, time);
}
