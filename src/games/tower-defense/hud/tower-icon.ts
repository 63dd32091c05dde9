import { art, composedIcon, nearest, type Painter, placed } from '../../../kit/index.js';
import { headArts, headHeight, plinthArt, RESTING_ANGLE, turns } from '../art/towers.js';
import type { TowerKind } from '../rules/kinds.js';

/** A tower's head on its plinth, for markup. */
export function towerIcon(painter: Painter, kind: TowerKind, rank = 0): unknown {
  const size = 56 + 7 * rank;
  return composedIcon(painter, `${kind} ${rank}`, () =>
    art(size, size, (pen) => {
      const head = painter.shown(nearest(headArts(kind), rank));
      pen.translate(0, 4 + 3.5 * rank);
      plinthArt(kind).paint(pen, rank);
      placed(pen, 0, -headHeight(rank), () => head.paint(pen, 0), turns(kind) ? RESTING_ANGLE : 0);
    }),
  );
}
