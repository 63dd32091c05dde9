import { nearest } from '../../kit/index.js';
import { type Board, terrainAt } from './rules/board.js';
import { type Tile, TILES, tilesApart } from './rules/grid.js';
import type { TowerKind } from './rules/kinds.js';

/** A button of a tile's menu that deals in gold. */
export type Deal = TowerKind | 'upgrade' | 'sell';

/** Where the player's attention is. The controls write it; the view and the HUD read it. */
export interface Cursor {
  tile: Tile;
  /** A finger needs no cursor but for an open menu. */
  shown: boolean;
  /** Whether the tile's menu is open. */
  open: boolean;
  /** The deal that the menu describes and the field previews. */
  deal: Deal | undefined;
  /** Whether a finger has tapped that deal once, so that another tap goes through with it. */
  armed: boolean;
}

/** The cursor starts on the free tile that is nearest to the road just past its entrance. */
export function startingCursor(board: Board): Cursor {
  const route = nearest(board.routes, 0);
  const remoteness = (tile: Tile): number =>
    10 * tilesApart(tile, nearest(route, 0)) +
    Math.abs(tile.column - nearest(route, 1).column) +
    Math.abs(tile.row - nearest(route, 1).row);
  const free = TILES.filter((tile) => terrainAt(board, tile) === 'free');
  const tile = nearest(
    free.sort((a, b) => remoteness(a) - remoteness(b)),
    0,
  );
  return { tile, shown: true, open: false, deal: undefined, armed: false };
}
