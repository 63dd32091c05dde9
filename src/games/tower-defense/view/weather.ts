import { TICK, wrap } from '../../../kit/index.js';
import { DRIFTS } from '../art/features.js';
import type { Scene } from './scene.js';

const SPECKS = 56;
/** Seconds over which a spell sets in and clears. */
const FADE = 1;
/** Steps by these shares of the field scatter any number of specks evenly. */
const SCATTER = { x: 0.7549, y: 0.5698 };
const MARGIN = 50;

export function drawWeather({ painter, siege, clock }: Scene): void {
  const { weather, weatherAt, tick } = siege;
  if (!weather) return;
  const { art, across, down } = DRIFTS[weather.kind];
  const { view } = painter;
  const left = (weatherAt - tick) * TICK;
  const width = view.width + 2 * MARGIN;
  const height = view.height + 2 * MARGIN;
  painter.alpha = Math.min(left, weather.lasts - left) / FADE;
  for (let speck = 0; speck < SPECKS; speck++) {
    const travel = painter.reducedMotion ? 0 : clock * (0.7 + (speck % 7) / 10);
    painter.draw(
      art,
      wrap(speck * SCATTER.x * width + across * travel, width) + view.left - MARGIN,
      wrap(speck * SCATTER.y * height + down * travel, height) + view.top - MARGIN,
    );
  }
  painter.alpha = 1;
}
