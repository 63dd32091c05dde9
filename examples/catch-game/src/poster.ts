import { cycle, type Painter } from 'arcade-elements/kit';
import { basket, MOODS } from './art/basket.js';
import { HALOS, THINGS, varietiesOf } from './art/things.js';
import { FIELD } from './rules/world.js';

const MIDDLE = { x: FIELD.width / 2, y: 312 };
/** Where each good thing is from the middle, and how far it has turned. */
const BURST = [
  [-112, -52, -0.6],
  [-66, -96, -0.3],
  [66, -96, 0.3],
  [112, -52, 0.6],
  [-22, -40, -0.2],
  [22, -40, 0.2],
] as const;

/** The still picture behind the title. */
export function drawPoster(painter: Painter): void {
  const { x, y } = MIDDLE;
  const goods = varietiesOf(painter, 'good');
  painter.draw(HALOS.bonus, x, y - 112);
  painter.draw(THINGS.bonus, x, y - 112);
  BURST.forEach(([right, down, angle], place) =>
    painter.turned(angle).draw(cycle(goods, place), x + right, y + down),
  );
  painter.turned(-0.08).draw(basket, x, y, MOODS.glad);
}
