import { type Painter, wrap } from '../../../kit/index.js';
import { CRAFT } from '../art/enemies.js';
import { HERO, MISSILE } from '../art/ship.js';
import { FIELD } from '../rules/world.js';

const HERO_Y = 385;
/** The enemies on each side of the ship: how far out, and at what height. */
const FLANKS = [
  [CRAFT.scout, 92, 232],
  [CRAFT.raider, 160, 290],
  [CRAFT.wasp, 140, 385],
] as const;
/** Pixels that the missiles fly before they have faded, and how often a second they do so. */
const RANGE = 150;
const VOLLEY_RATE = 0.8;

/** The picture behind the title. It has to look whole at any `time`, since it comes to rest. */
export function drawPoster(painter: Painter, time: number): void {
  const middle = FIELD.width / 2;
  for (const [craft, out, y] of FLANKS) {
    for (const side of [-1, 1]) {
      painter
        .turned(side * (y - 200) * 0.003)
        .draw(craft, middle + side * out + 8 * Math.sin(time * 1.3 + y), y);
    }
  }
  for (const lead of [0.2, 0.7]) {
    const flown = wrap(lead + time * VOLLEY_RATE, 1);
    const reach = 45 + flown * RANGE;
    painter.alpha = 6 * flown * (1 - flown);
    for (const angle of [-0.4, -0.2, 0, 0.2, 0.4]) {
      painter.turned(angle).draw(MISSILE, middle + reach * Math.sin(angle), HERO_Y - reach * Math.cos(angle));
    }
  }
  painter.alpha = 1;
  painter.draw(HERO, middle, HERO_Y + 5 * Math.sin(time * 2));
}
