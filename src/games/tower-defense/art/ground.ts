import {
  art,
  type Art,
  box,
  distance,
  glow,
  line,
  nearest,
  oval,
  type Pen,
  placed,
  type Point,
  Random,
  shape,
  times,
  within,
} from '../../../kit/index.js';
import { type Layout, WIDE } from '../layout.js';
import { type Board, pointOn, type Terrain, terrainAt } from '../rules/board.js';
import { BOARD, centreOf, COLUMNS, ROWS, TILE, TILES } from '../rules/grid.js';
import { burrow, castle, type Palette, PALETTES } from './scenery.js';
import { disc, SHADOW, WHITE } from './materials.js';

/** With high contrast, the ground is dark and plain and the road is white. */
const HIGH_CONTRAST = { ground: '#26343f', growth: '#000', road: WHITE, kerb: '#000' };

const MINIATURE = 0.11;

interface Site {
  readonly pen: Pen;
  readonly board: Board;
  readonly layout: Layout;
  readonly palette: Palette;
  readonly random: Random;
  /** Leaves out texture and hedges. */
  readonly plain: boolean;
}

function centresOf({ board, layout }: Site, terrain: Terrain): Point[] {
  return TILES.filter((tile) => terrainAt(board, tile) === terrain).map((tile) =>
    layout.toField(centreOf(tile)),
  );
}

function paintTurf({ pen, layout, palette, random, plain }: Site): void {
  const { width, height } = layout.field;
  const scatter = (count: number, draw: (x: number, y: number) => void): void => {
    if (!plain) times(count, () => draw(random.between(0, width), random.between(0, height)));
  };
  box(pen, palette.ground, 0, 0, width, height);
  scatter(14, (x, y) =>
    glow(pen, x, y, random.between(70, 150), `${palette.growth}55`, `${palette.growth}00`),
  );
  for (const tile of TILES) {
    const { x, y } = layout.toField(centreOf(tile));
    if ((tile.column + tile.row) % 2)
      box(pen, plain ? '#fff1' : `${palette.growth}26`, x - 25, y - 25, TILE, TILE, 7);
  }
  scatter(500, (x, y) => oval(pen, `${palette.growth}88`, x, y, random.between(0.8, 2), 0.9));
  scatter(150, (x, y) => line(pen, palette.growth, 1.6, `M${x} ${y}l-2-4m5 4v-6m3 6l2-4`));
  scatter(60, (x, y) => shape(pen, palette.bloom, disc(x, y, 1.9) + disc(x + 6, y + 3, 1.4)));
}

function paintPonds(site: Site): void {
  const { pen, palette, random } = site;
  const centres = centresOf(site, 'pond');
  // A pool on each tile and a wider one between each two neighbours run together into a pond.
  const pools = centres.flatMap((from, index) =>
    centres
      .slice(index)
      .filter((to) => within(from, to, 1.5 * TILE))
      .map((to) => ({
        x: (from.x + to.x) / 2,
        y: (from.y + to.y) / 2,
        radius: random.between(14, 19) + distance(from, to) / 4,
      })),
  );
  const layer = (colour: string, wider: number, sunk: number): void => {
    for (const { x, y, radius } of pools)
      oval(pen, colour, x, y + sunk, radius + wider, radius + wider - sunk);
  };
  layer(palette.growth, 7, 0);
  layer(palette.kerb, 3, 0);
  layer(palette.ripple, 1, 2);
  layer(palette.water, -1.5, 2);
  for (const { x, y } of centres) {
    line(
      pen,
      palette.ripple,
      2,
      `M${x + random.between(-12, -4)} ${y + random.between(-5, 8)}q4 4 8 0 4 4 8 0`,
    );
  }
}

/** Points along a track, `spacing` pixels apart. */
export function pointsAlong(track: readonly Point[], spacing: number, from = 0): Point[] {
  return times(Math.floor(((track.length - 1) * TILE - from) / spacing) + 1, (index) =>
    pointOn(track, from + index * spacing),
  );
}

/** `girth` multiplies the width of the road and of its entrances. */
function paintRoad({ pen, board, layout, palette, random, plain }: Site, girth = 1): void {
  const roads = board.tracks.map((track) => pointsAlong(track, 10).map(layout.toField));
  const course = roads.map((points) => `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}`).join('');
  const spots = plain ? [] : roads.flat();
  const stray = (most: number): number => random.between(-most, most);
  line(pen, palette.growth, 50 * girth, course);
  for (const { x, y } of spots) oval(pen, palette.growth, x + stray(7), y + stray(7), 21);
  line(pen, palette.kerb, 44 * girth, course);
  for (const { x, y } of spots) oval(pen, palette.kerb, x + stray(4), y + stray(4), 20);
  placed(pen, 0, 2, () => {
    line(pen, palette.road, 38 * girth, course);
    line(pen, '#ffffff24', 20, course);
    for (const { x, y } of spots) {
      const stone = random.chance(0.16);
      const size = stone ? random.between(2.5, 5) : 1.1;
      const [left, top] = [x + stray(13), y + stray(13)];
      oval(pen, `${palette.kerb}77`, left, top + 1, size, size * 0.7);
      if (stone) oval(pen, '#fff7', left, top, size * 0.9, size * 0.55);
    }
  });
  for (const points of roads) {
    const { x, y } = nearest(points, 0);
    placed(pen, x, y, () => burrow(pen), 0, girth);
  }
}

/** Props stand on the tiles that take no tower, and crowd the strips above and below the board. */
function paintProps(site: Site): void {
  const { pen, layout, palette, random, plain } = site;
  const { width, height } = layout.field;
  const hedge = (y: number): Point[] =>
    times(width / 37, (index) => ({ x: index * 40 + random.between(-8, 8), y: y + random.between(-5, 5) }));
  const bottom = layout.top + (layout.upright ? COLUMNS : ROWS) * TILE;
  const spots = centresOf(site, 'scenery');
  for (let y = layout.top - 26; !plain && y > -30; y -= 28) spots.push(...hedge(y));
  for (let y = bottom + 30; !plain && y < height + 30; y += 28) spots.push(...hedge(y));
  for (const { x, y } of spots.sort((a, b) => a.y - b.y)) {
    const prop = (): void => {
      oval(pen, SHADOW, 3, 0, 18, 6);
      nearest(palette.props, palette.props.length * random.next() ** 2)(pen);
    };
    placed(pen, x + random.between(-5, 5), y + random.between(13, 19), prop, 0, random.between(0.9, 1.16));
  }
}

const FEATURES = [paintPonds, paintRoad, paintProps];

export interface Ground {
  /** Everything that never moves, as one opaque picture. */
  readonly whole: Art;
  /** The same in two layers, for an author's background to go between. */
  readonly turf: Art;
  readonly features: Art;
}

export function groundOf(board: Board, layout: Layout, plain: boolean): Ground {
  const { width, height } = layout.field;
  const palette = { ...PALETTES[board.landscape], ...(plain && HIGH_CONTRAST) };
  const layers = (options: Partial<Art>, ...painters: ((site: Site) => void)[]): Art =>
    art(
      width,
      height,
      (pen) => {
        const random = new Random(board.terrain.join());
        pen.translate(-width / 2, -height / 2);
        for (const paint of painters) paint({ pen, board, layout, palette, random, plain });
      },
      options,
    );
  return {
    whole: layers({ opaque: true }, paintTurf, ...FEATURES),
    turf: layers({ opaque: true, role: 'background', fit: 'cover' }, paintTurf),
    features: layers({}, ...FEATURES),
  };
}

/** A map in miniature, with its road and castle enlarged to stay in sight. */
export function thumbnailOf(board: Board): Art {
  return art(BOARD.width * MINIATURE, BOARD.height * MINIATURE, (pen) => {
    const site = {
      pen,
      board,
      layout: WIDE,
      palette: PALETTES[board.landscape],
      random: new Random(''),
      plain: true,
    };
    const { x, y } = WIDE.toField(centreOf(board.base));
    pen.scale(MINIATURE, MINIATURE);
    pen.translate(-BOARD.width / 2, -BOARD.height / 2 - WIDE.top);
    for (const paint of [paintTurf, paintPonds, paintProps]) paint(site);
    paintRoad(site, 1.6);
    placed(pen, x, y - 20, () => castle.paint(pen, 0), 0, 2);
  });
}
