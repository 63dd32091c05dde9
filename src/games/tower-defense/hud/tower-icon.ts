import { art, composedIcon, type Painter, placed } from '../../../kit/index.js';
import { headHeight, headOf, plinthArt, RESTING_ANGLE, turns } from '../art/towers.js';
import type { Piece } from '../rules/world.js';

/** A tower's head on its plinth, for markup. */
export function towerIcon(painter: Painter, piece: Piece): unknown {
  const { design, rank, level } = piece;
  const size = 56 + 8 * rank;
  return composedIcon(painter, `${level.speciality ?? design.kind} ${rank}`, () =>
    art(size, size, (pen) => {
      const own = headOf(painter, piece);
      const head = painter.shown(own);
      const turned = turns(design.kind) && !painter.pictures.get(own.role ?? '')?.upright;
      pen.translate(0, 4 + 3.5 * rank);
      plinthArt(design.kind).paint(pen, rank);
      placed(pen, 0, -headHeight(rank), () => head.paint(pen, 0), turned ? RESTING_ANGLE : 0);
    }),
  );
}
