import { guard } from 'lit/directives/guard.js';
import { type Art, nearest, type Painter, placed, standIn } from '../../../kit/index.js';
import { headArts, headHeight, plinthArt, RESTING_ANGLE, turns } from '../art/towers.js';
import type { TowerKind } from '../rules/kinds.js';

/** In canvas pixels, enough for an icon to be sharp on a phone or a full screen. */
const HEIGHT = 160;

function canvasOf(picture: Art, frame: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  const scale = HEIGHT / picture.height;
  canvas.width = picture.width * scale;
  canvas.height = HEIGHT;
  canvas.ariaHidden = 'true';
  if (pen) placed(pen, canvas.width / 2, HEIGHT / 2, () => picture.paint(pen, frame), 0, scale);
  return canvas;
}

/** The art, or the author's picture for its role. */
function dressed({ pictures }: Painter, original: Art): Art {
  const picture = pictures.get(original.role ?? '');
  return picture ? standIn(original, picture, false) : original;
}

/** Art in markup. It is painted again only when it changes. */
export function icon(painter: Painter, picture: Art, frame = 0): unknown {
  return guard([picture, frame, painter.pictures.get(picture.role ?? '')], () =>
    canvasOf(dressed(painter, picture), frame),
  );
}

export function towerIcon(painter: Painter, kind: TowerKind, rank = 0): unknown {
  const paint: Art['paint'] = (pen) => {
    const head = dressed(painter, nearest(headArts(kind), rank));
    pen.translate(0, 4 + 3.5 * rank);
    plinthArt(kind).paint(pen, rank);
    placed(pen, 0, -headHeight(rank), () => head.paint(pen, 0), turns(kind) ? RESTING_ANGLE : 0);
  };
  const size = 56 + 7 * rank;
  return guard([kind, rank, painter.pictures.get(kind)], () =>
    canvasOf({ width: size, height: size, paint }, 0),
  );
}
