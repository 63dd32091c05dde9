import { firstLevel, nextLevels, towerAt } from './rules/building.js';
import type { Tile } from './rules/grid.js';
import { type Speciality, TOWER_KINDS, type TowerKind } from './rules/kinds.js';
import type { Piece, Siege } from './rules/world.js';

/** What the player can buy on a tile, as the tower that would then stand there. */
export interface Purchase extends Piece {
  readonly deal: TowerKind | Speciality | 'upgrade';
  readonly command: 'build' | 'upgrade' | 'specialise';
  /** The command's last argument. */
  readonly choice: number;
}

/** The next steps of the tower on a tile, or else the towers on offer. */
export function purchasesAt(siege: Siege, tile: Tile): Purchase[] {
  const tower = towerAt(siege, tile);
  if (!tower) {
    return siege.offer.map((design) => ({
      design,
      rank: 0,
      level: firstLevel(design),
      deal: design.kind,
      command: 'build',
      choice: TOWER_KINDS.indexOf(design.kind),
    }));
  }
  return nextLevels(tower).map((level, choice) => ({
    design: tower.design,
    rank: tower.rank + 1,
    level,
    deal: level.speciality ?? 'upgrade',
    command: level.speciality ? 'specialise' : 'upgrade',
    choice,
  }));
}
