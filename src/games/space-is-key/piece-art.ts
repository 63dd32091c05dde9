// The pieces of a row, facing right: the square comes from the left.

import {
  art,
  type Art,
  beginPart,
  box,
  line,
  nearest,
  oval,
  type Pen,
  placed,
  ring,
} from '../../kit/index.js';
import { BLACK, type Inks, WHITE } from './inks.js';
import { type Kind, KINDS, type Piece } from './rules/pieces.js';

export const SIGN_SIZE = 28;

/** What a block that moves carries, in a box of 16. */
const BLOCK_SIGNS: Partial<Record<Kind, string>> = {
  drop: 'M0-5V5m-4.5-4L0 5l4.5-4',
  lift: 'M0 5V-5m-4.5 4L0-5l4.5 4',
  charge: 'M-6.5-5l3.5 2m7-2L.5-3M-4.5-1v.5M2-1v.5M-5 5q3.5-3 7 0',
  flee: 'M-4-3l3-2m7.5 2l-3-2M-1.5-1v.5M4.5-1v.5M-2 5l2-1.5L2 5l2-1.5',
  bounce: 'M-3-4v2m6-2v2M-4.5 2q4.5 5 9 0',
};

/** The signs at a zone's near edge and at its far one. */
const ZONE_SIGNS = {
  flip: ['M-6-6H6M0 7V-2m-4 4l4-4 4 4', 'M-6 6H6M0-7V2m-4-4l4 4 4-4'],
  shrink: ['M-1-1h2v2h-2zM-7-4l3 4-3 4M7-4L4 0l3 4', 'M-5-5H5V5H-5z'],
};

const COIL_PITCH = 24;
/** How far a spring that has thrown the square stretches, in the steps that are baked. */
export const STRETCH = { step: 3, steps: 6 };

/** How a block moves, to lie over an author's picture of it. */
export const badge = art(
  18,
  18,
  (pen, kind) => {
    const sign = BLOCK_SIGNS[nearest(KINDS, kind)];
    if (!sign) return;
    line(pen, BLACK, 4.4, sign);
    line(pen, WHITE, 2, sign);
  },
  { part: 'fixed' },
);

function figure(inks: Inks, role?: string, fit?: Art['fit']): Partial<Art> {
  return { part: 'obstacle', scheme: () => inks, role, fit };
}

/** A block carries a sign of how it moves, or else stripes. */
function block(inks: Inks, { kind, width, height }: Piece): Art {
  const paint: Art['paint'] = (pen) => {
    const left = -width / 2;
    const top = -height / 2;
    const sign = BLOCK_SIGNS[kind];
    box(pen, inks.ink, left, top, width, height, kind === 'bounce' ? 6 : 0);
    beginPart(pen, 'sky');
    if (sign) placed(pen, 0, 0, () => line(pen, inks.paper, 2, sign), 0, Math.min(width, height, 34) / 19);
    else {
      let stripes = '';
      for (let x = left - height; x < -left; x += 9) stripes += `M${x} ${-top}l${height} ${-height}`;
      pen.beginPath();
      pen.rect(left + 3, top + 3, width - 6, height - 6);
      pen.clip();
      line(pen, inks.paper, 2.4, stripes);
    }
  };
  return art(width, height, paint, figure(inks, 'block', 'repeat'));
}

/** Zigzags side by side, from `top` down by `height`. */
function paintCoils(pen: Pen, ink: string, width: number, top: number, height: number): void {
  const coils = Math.max(1, Math.round(width / COIL_PITCH));
  const half = 0.3 * (width / coils);
  const turn = `l${2 * half} ${height / 3}l${-2 * half} ${height / 3}l${2 * half} ${height / 3}`;
  for (let coil = 0; coil < coils; coil++) {
    line(pen, ink, 1.8, `M${((coil + 0.5) / coils - 0.5) * width - half} ${top}${turn}`);
  }
}

/** A spring's plate is white like the square, since it is a friend. */
function spring(inks: Inks, { width, height }: Piece): Art {
  const paint: Art['paint'] = (pen) => {
    paintCoils(pen, inks.ink, width, -1, height / 2);
    beginPart(pen, 'fixed');
    box(pen, BLACK, -width / 2, -height / 2, width, 5, 2.5);
    box(pen, WHITE, 1 - width / 2, 1 - height / 2, width - 2, 3, 1.5);
  };
  return art(width, height, paint, figure(inks, 'spring', 'repeat'));
}

/** What shows under a spring that is stretched by `variant` steps. It stands on the floor. */
export function coils(inks: Inks, width: number): Art {
  const height = STRETCH.step * STRETCH.steps;
  const paint: Art['paint'] = (pen, steps) =>
    paintCoils(pen, inks.ink, width, height / 2 - steps * STRETCH.step, steps * STRETCH.step);
  return art(width, height, paint, figure(inks));
}

/** Variant 0 stands at the zone's near edge, and 1 at its far one. */
function zoneSign(inks: Inks, kind: keyof typeof ZONE_SIGNS): Art {
  const paint: Art['paint'] = (pen, edge) => {
    beginPart(pen, 'sky');
    oval(pen, inks.paper, 0, 0, 12.5);
    beginPart(pen, 'obstacle');
    ring(pen, inks.ink, 2, 0, 0, 12.5);
    line(pen, inks.ink, 2, nearest(ZONE_SIGNS[kind], edge));
  };
  return art(SIGN_SIZE, SIGN_SIZE, paint, figure(inks, kind));
}

/** A piece's art. A change of speed has none, being all markings. */
export function artOfPiece(inks: Inks, piece: Piece): Art | undefined {
  const { kind } = piece;
  if (kind === 'fast' || kind === 'slow') return undefined;
  if (kind === 'flip' || kind === 'shrink') return zoneSign(inks, kind);
  return kind === 'spring' ? spring(inks, piece) : block(inks, piece);
}
