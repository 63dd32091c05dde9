import {
  art,
  type Art,
  box,
  line,
  nearest,
  oval,
  type Pen,
  placed,
  shape,
  type Spray,
  TURN,
} from '../../kit/index.js';
import { BLACK, type Inks, WHITE } from './inks.js';
import { type Kind, KINDS, SQUARE } from './rules/pieces.js';

/** The square's variants: this many through its half turn, then the squash of a landing, from deepest. */
export const TURN_VARIANTS = 8;
export const SQUASH_VARIANTS = 4;
/** The side of the square's art, which leaves room for the squash. */
export const PLAYER_SIZE = 28;

/** What a block that moves carries, in a box of 16. The square comes from the left. */
const SIGNS: Partial<Record<Kind, string>> = {
  drop: 'M0-5V5m-4.5-4L0 5l4.5-4',
  lift: 'M0 5V-5m-4.5 4L0-5l4.5 4',
  charge: 'M-6.5-5l3.5 2m7-2L.5-3M-4.5-1v.5M2-1v.5M-5 5q3.5-3 7 0',
  flee: 'M-4-3l3-2m7.5 2l-3-2M-1.5-1v.5M4.5-1v.5M-2 5l2-1.5L2 5l2-1.5',
  bounce: 'M-3-4v2m6-2v2M-4.5 2q4.5 5 9 0',
};

/** The eyes slide across as the square turns, so that it lands looking ahead again. */
function paintEyes(pen: Pen, variant: number, squash = 0): void {
  const gaze = squash ? 1 : 1 - (2 * variant) / TURN_VARIANTS;
  for (const side of [-3, 3]) oval(pen, BLACK, 2.5 * gaze + side, -1.5 * gaze, 1.6, 3 - 5 * squash);
}

export const player = art(
  PLAYER_SIZE,
  PLAYER_SIZE,
  (pen, variant) => {
    const squash = variant < TURN_VARIANTS ? 0 : 0.3 * (1 - (variant - TURN_VARIANTS) / SQUASH_VARIANTS);
    pen.transform(1 + squash, 0, 0, 1 - squash, 0, (squash * SQUARE) / 2);
    box(pen, BLACK, -10.5, -10.5, 21, 21, 3.5);
    box(pen, WHITE, -9, -9, 18, 18, 2);
    paintEyes(pen, variant, squash);
  },
  { role: 'player' },
);

export const ghost = art(PLAYER_SIZE, PLAYER_SIZE, (pen, variant) => {
  const outline = 'M-10-10h20v20h-20z';
  box(pen, `${WHITE}66`, -10, -10, 20, 20);
  paintEyes(pen, variant);
  pen.setLineDash([4, 6]);
  line(pen, BLACK, 3.6, outline);
  line(pen, WHITE, 2, outline);
});

export const shard = art(
  12,
  12,
  (pen, variant) => {
    const path = variant ? 'M-2.5 2.5h5l-.5-4-4-1z' : 'M-4.5 2.5h8l1-4-7 .5z';
    line(pen, BLACK, 1.6, path);
    shape(pen, WHITE, path);
  },
  { angles: 12 },
);

export const confetti: Spray = {
  art: shard,
  life: 1.4,
  speed: 760,
  spread: 0.4,
  gravity: 500,
  drag: 1,
  spin: 12,
};

const FADE_VARIANTS = 8;

/** Art that goes through its variants once, as `spent` goes from 0 towards 1. */
function fading(size: number, paint: (pen: Pen, spent: number) => void): Art {
  return art(size, size, (pen, variant) => paint(pen, variant / FADE_VARIANTS));
}

export const trail: Spray = {
  art: fading(14, (pen, spent) =>
    box(pen, WHITE, 4 * spent - 4, 4 * spent - 4, 8 - 8 * spent, 8 - 8 * spent),
  ),
  life: 0.3,
  variants: FADE_VARIANTS,
};

export const dust: Spray = {
  art: fading(8, (pen, spent) => oval(pen, WHITE, 0, 0, 2.6 * (1 - spent))),
  life: 0.35,
  variants: FADE_VARIANTS,
  speed: 150,
  spread: 0.4,
  drag: 5,
};

export const burst: Spray = {
  art: fading(84, (pen, spent) => {
    const inner = 12 + 28 * Math.sqrt(spent);
    for (let ray = 0; ray < 10; ray++) {
      pen.rotate(TURN / 10);
      line(pen, WHITE, 4 * (1 - spent), `M${inner} 0h${10 * (1 - spent)}`);
    }
  }),
  life: 0.3,
  variants: FADE_VARIANTS,
};

/** What a row's points are stamped on. */
export function label({ paper, ink }: Inks): Art {
  return art(72, 30, (pen) => {
    box(pen, ink, -36, -15, 72, 30, 15);
    box(pen, paper, -34, -13, 68, 26, 13);
  });
}

/** How a block moves, to lie over an author's picture of it. */
export const badge = art(18, 18, (pen, kind) => {
  const sign = SIGNS[nearest(KINDS, kind)];
  if (!sign) return;
  line(pen, BLACK, 4.4, sign);
  line(pen, WHITE, 2, sign);
});

/** A block, facing right. It carries a sign of how it moves, or else stripes. */
export function block({ paper, ink }: Inks, kind: Kind, width: number, height: number): Art {
  const paint: Art['paint'] = (pen) => {
    const left = -width / 2;
    const top = -height / 2;
    const sign = SIGNS[kind];
    box(pen, ink, left, top, width, height, kind === 'bounce' ? 6 : 0);
    if (sign) placed(pen, 0, 0, () => line(pen, paper, 2, sign), 0, Math.min(width, height, 34) / 19);
    else {
      pen.beginPath();
      pen.rect(left + 3, top + 3, width - 6, height - 6);
      pen.clip();
      for (let x = left - height; x < -left; x += 9)
        line(pen, paper, 2.4, `M${x} ${-top}l${height} ${-height}`);
    }
  };
  return art(width, height, paint, { role: 'block', fit: 'repeat' });
}
