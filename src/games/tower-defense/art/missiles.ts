import {
  art,
  type Art,
  glow,
  line,
  oval,
  placed,
  ring,
  shape,
  type Spray,
  starPath,
  times,
} from '../../../kit/index.js';
import type { TowerKind } from '../rules/kinds.js';
import { coin, cross, snowflake, star } from './marks.js';
import { perKind } from './per-kind.js';
import { COLOURS, HEADS } from './heads.js';
import { CREAM, disc, FLAME, GOLD, ICE, IRON, POISON, RED, rod, moulded, WHITE } from './materials.js';

const TURNING = { angles: 32 };

export const MISSILES: Partial<Record<TowerKind, Art>> = {
  arrow: art(
    24,
    10,
    (pen) => {
      rod(pen, CREAM, 1, 'M-9 0H6');
      moulded(pen, RED, 'M4-2.5 10 0 4 2.5Z');
    },
    TURNING,
  ),
  cannon: art(16, 16, (pen) => moulded(pen, IRON, disc(0, 0, 6)), { angles: 1 }),
  frost: art(22, 12, (pen) => moulded(pen, ICE, 'M-9 0 3-3.5 9 0 3 3.5Z'), TURNING),
  venom: art(22, 14, (pen) => moulded(pen, POISON, 'M-9 0C12-13 12 13-9 0Z'), TURNING),
  lance: art(
    48,
    14,
    (pen) => {
      line(pen, '#fff8', 6, 'M-20 0H8');
      rod(pen, COLOURS.lance, 2.4, 'M-12 0H10');
      moulded(pen, WHITE, 'M22 0 9-4.5V4.5Z');
    },
    TURNING,
  ),
  blade: art(34, 34, (pen) => HEADS.blade(pen, 0), { angles: 12 }),
};

const PUFF_VARIANTS = 8;

/** A cloud that swells and breaks up. */
function cloud(size: number, outer: string, inner: string): Spray {
  const paint: Art['paint'] = (pen, variant) => {
    const spent = (variant + 1) / (PUFF_VARIANTS + 1);
    const reach = Math.sqrt(spent) * size * 0.36;
    const radius = size * 0.19 * (1 - spent * spent);
    pen.globalAlpha = 1 - spent;
    ring(pen, inner, size / 30, 0, 0, reach * 1.3);
    pen.globalAlpha = 1;
    for (const [colour, share] of [
      [outer, 1],
      [inner, 0.62],
      [WHITE, 0.25],
    ] as const) {
      times(7, (lump) => {
        const out = reach * share * (0.75 + 0.1 * (lump % 3));
        oval(
          pen,
          colour,
          Math.cos(lump * 0.9) * out,
          Math.sin(lump * 0.9) * out,
          radius * share * (lump % 2 ? 0.7 : 1.1),
        );
      });
    }
  };
  return { art: art(size, size, paint), life: 0.25 + size / 600, variants: PUFF_VARIANTS };
}

export const puff = cloud(52, '#e4dcf2', WHITE);
export const blast = cloud(104, FLAME, GOLD);
export const fumes = cloud(104, '#7446b8', POISON);
export const smoke = cloud(24, '#cfc8dc', WHITE);
export const spell = cloud(70, '#b45cff', '#efd9ff');

export const splinters = perKind((kind: TowerKind): Spray => ({
  art: art(10, 10, (pen) => {
    shape(pen, COLOURS[kind], starPath(4, 5, 2.4));
    oval(pen, WHITE, 0, 0, 1.4);
  }),
  life: 0.3,
  speed: 130,
  drag: 5,
}));

/** A pulse as it spreads over the ground. It is drawn at the size of the tower's range. */
export const shockwave = art(200, 200, (pen) =>
  glow(pen, 0, 0, 100, ...times(5, () => '#fff1d000'), '#fff1d0aa', '#c9853f'),
);

export const halo = art(36, 36, (pen) => glow(pen, 0, 0, 18, WHITE, '#ff9dffcc', '#e668f500'));

export const stars: Spray = { art: star, life: 0.7, speed: 190, gravity: 320, drag: 2 };
export const flurry: Spray = { art: snowflake, life: 0.6, speed: 90, drag: 3 };
export const healing: Spray = { art: cross, life: 0.8, speed: 110, drag: 3, gravity: -90 };
/** Small change, which nobody takes for the coin that is to be collected. */
const change = art(coin.width / 2, coin.height / 2, (pen) =>
  placed(pen, 0, 0, () => coin.paint(pen, 0), 0, 0.5),
);
export const riches: Spray = { art: change, life: 0.8, speed: 330, spread: 0.9, gravity: 800 };
