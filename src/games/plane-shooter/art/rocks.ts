import { fade, line, oval, type Pen, Random, shadow, shape, times, TURN } from '../../../kit/index.js';
import { AMBER, WHITE } from './palette.js';

const CORNERS = 9;

/** The SVG path of a rough stone around the origin. */
export function rockPath(random: Random, size: number, roundness = 0.72): string {
  const corners = times(CORNERS, (corner) => {
    const radius = size * random.between(roundness, 1.1);
    const angle = (corner * TURN) / CORNERS;
    return `${radius * Math.cos(angle)} ${radius * Math.sin(angle)}`;
  });
  return `M${corners.join(' ')}Z`;
}

/** Its glowing rim and cracks tell it from the harmless rocks in the sky. */
export function paintMeteor(pen: Pen, radius: number, contrast: boolean): void {
  const random = new Random(`meteor ${radius}`);
  const outline = rockPath(random, radius, 0.85);
  const cracks = 'M-24-6L-12-3-6-12 2-10 8-22M-12-3L-7 8-12 20M-7 8L6 6 13 17M6 6L11-3 24-5M11-3L2-10';
  shadow(pen, AMBER.neon, 7);
  shape(pen, fade(pen, -radius, radius, '#9b8592', '#54435a', '#241a30'), outline);
  shadow(pen);
  line(pen, contrast ? WHITE : AMBER.neon, contrast ? 2.2 : 1.3, outline);
  shape(pen, '#ffffff18', rockPath(random, 0.72 * radius));
  pen.scale(radius / 29, radius / 29);
  oval(pen, '#0005', -12, -15, 4.5, 3.5);
  oval(pen, '#0005', 1, 16, 5, 4);
  oval(pen, '#0005', 17, 5, 3);
  shadow(pen, AMBER.neon, 5);
  line(pen, AMBER.neon, 2.4, cracks);
  line(pen, AMBER.pale, 0.9, cracks);
}
