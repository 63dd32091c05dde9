import {
  type Art,
  beginPart,
  box,
  distance,
  glow,
  line,
  nearest,
  numbered,
  oval,
  type Pen,
  placed,
  type Point,
  Random,
  shape,
  slowArt,
  times,
  type ViewBounds,
  within,
} from '../../../kit/index.js';
import type { Layout } from '../layout.js';
import { type Board, pointOn, type Terrain } from '../rules/board.js';
import { BOARD, centreOf, indexOf, TILE, TILES } from '../rules/grid.js';
import { disc, SHADOW, WHITE } from './materials.js';
import { type Palette, PALETTES } from './scenery.js';
import { SCHEMES } from './schemes.js';

/** With high contrast, the ground is dark and plain and the road is white. */
const HIGH_CONTRAST = { ground: '#26343f', growth: '#000', road: WHITE, kerb: '#000' };

/** The pixels between the props around the board, and the share of them that stand beyond the first rows. */
const THICKET = { across: 40, down: 28, depth: 100, beyond: 0.22 };
/** Small shapes that are drawn in one step of baking. */
const SHAPES_PER_STEP = 60;

/** What decides the look of the ground. */
export interface Plan {
  readonly board: Board;
  readonly layout: Layout;
  readonly view: ViewBounds;
  /** Leaves out texture and the thicket, for high contrast. */
  readonly plain: boolean;
  /** The author's picture, which stands in for every prop and pond. */
  readonly scenery: Art | undefined;
}

interface Site extends Plan {
  readonly pen: Pen;
  readonly palette: Palette;
  readonly random: Random;
}

type Steps = Generator<void>;

function* inSteps<Item>(
  items: readonly Item[],
  draw: (item: Item) => void,
  perStep = SHAPES_PER_STEP,
): Steps {
  for (const [index, item] of numbered(items)) {
    draw(item);
    if ((items.length - 1 - index) % perStep === 0) yield;
  }
}

function centresOf({ board, layout }: Site, terrain: Terrain): Point[] {
  return TILES.filter((tile) => board.terrain[indexOf(tile)] === terrain).map((tile) =>
    layout.toField(centreOf(tile)),
  );
}

function* paintTurf({ pen, layout, view, palette, random, plain }: Site): Steps {
  const fields = plain ? 0 : (view.width * view.height) / (layout.field.width * layout.field.height);
  const spots = (count: number): Point[] =>
    times(count * fields, () => ({
      x: random.between(view.left, view.right),
      y: random.between(view.top, view.bottom),
    }));
  const { growth, bloom } = palette;
  beginPart(pen, 'ground');
  box(pen, palette.ground, view.left, view.top, view.width, view.height);
  yield;
  yield* inSteps(
    spots(14),
    ({ x, y }) => glow(pen, x, y, random.between(70, 150), `${growth}55`, `${growth}00`),
    1,
  );
  yield* inSteps(
    TILES.filter(({ column, row }) => (column + row) % 2).map((tile) => layout.toField(centreOf(tile))),
    ({ x, y }) => box(pen, plain ? '#fff1' : `${growth}26`, x - 25, y - 25, TILE, TILE, 7),
    20,
  );
  yield* inSteps(spots(500), ({ x, y }) => oval(pen, `${growth}88`, x, y, random.between(0.8, 2), 0.9));
  yield* inSteps(spots(150), ({ x, y }) => line(pen, growth, 1.6, `M${x} ${y}l-2-4m5 4v-6m3 6l2-4`));
  yield* inSteps(spots(60), ({ x, y }) => shape(pen, bloom, disc(x, y, 1.9) + disc(x + 6, y + 3, 1.4)));
}

function* paintPonds(site: Site): Steps {
  const { pen, palette, random } = site;
  const centres = site.scenery ? [] : centresOf(site, 'pond');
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
  const layer = (colour: string, wider: number, sunk: number): Steps =>
    inSteps(pools, ({ x, y, radius }) =>
      oval(pen, colour, x, y + sunk, radius + wider, radius + wider - sunk),
    );
  beginPart(pen, 'ground');
  yield* layer(palette.growth, 7, 0);
  beginPart(pen, 'effect');
  yield* layer(palette.kerb, 3, 0);
  yield* layer(palette.ripple, 1, 2);
  yield* layer(palette.water, -1.5, 2);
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

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}`;
}

function* paintRoad({ pen, board, layout, palette, random, plain }: Site): Steps {
  const roads = board.tracks.map((track) => pointsAlong(track, 10).map(layout.toField));
  const spots = plain ? [] : roads.flat();
  const stray = (most: number): number => random.between(-most, most);
  const pave = (colour: string, width: number): Steps =>
    inSteps(roads, (points) => line(pen, colour, width, pathThrough(points)), 1);
  beginPart(pen, 'ground');
  yield* pave(palette.growth, 50);
  yield* inSteps(spots, ({ x, y }) => oval(pen, palette.growth, x + stray(7), y + stray(7), 21));
  beginPart(pen, 'sky');
  yield* pave(palette.kerb, 44);
  yield* inSteps(spots, ({ x, y }) => oval(pen, palette.kerb, x + stray(4), y + stray(4), 20));
  pen.translate(0, 2);
  yield* pave(palette.road, 38);
  // In one stroke, so that it is no brighter where routes share the road.
  line(pen, '#ffffff24', 20, roads.map(pathThrough).join(''));
  yield;
  yield* inSteps(spots, ({ x, y }) => {
    const stone = random.chance(0.16);
    const size = stone ? random.between(2.5, 5) : 1.1;
    const [left, top] = [x + stray(13), y + stray(13)];
    oval(pen, `${palette.kerb}77`, left, top + 1, size, size * 0.7);
    if (stone) oval(pen, '#fff7', left, top, size * 0.9, size * 0.55);
  });
  pen.translate(0, -2);
}

/** Places all over the view but off the board. They crowd its edges, which shows where it ends. */
function thicketOf({ layout, view, random }: Site): Point[] {
  const start = layout.toField({ x: 0, y: 0 });
  const end = layout.toField({ x: BOARD.width, y: BOARD.height });
  const spots: Point[] = [];
  const { across, down, depth, beyond } = THICKET;
  for (
    let y = start.y - 26 - down * Math.ceil((start.y - view.top) / down);
    y < view.bottom + 30;
    y += down
  ) {
    for (let x = view.left; x < view.right + across; x += across) {
      const away = Math.max(start.x - x, x - end.x, start.y - y, y - end.y);
      if (away > 24 && (away < depth || random.chance(beyond)))
        spots.push({ x: x + random.between(-8, 8), y: y + random.between(-5, 5) });
    }
  }
  return spots;
}

/** Props stand on the tiles that take no tower, and around the board. */
function* paintProps(site: Site): Steps {
  const { pen, palette, random, plain, scenery } = site;
  const blocked = [...centresOf(site, 'scenery'), ...(scenery ? centresOf(site, 'pond') : [])];
  const spots = [...blocked, ...(plain ? [] : thicketOf(site))].sort((a, b) => a.y - b.y);
  const stand = (spot: Point): void => {
    // Where the scenery is left out, its shadow still marks a tile as blocked.
    if (!scenery || blocked.includes(spot)) oval(pen, SHADOW, 3, 0, 18, 6);
    if (scenery) placed(pen, 0, -18, () => scenery.paint(pen, 0));
    else nearest(palette.props, palette.props.length * random.next() ** 2)(pen);
  };
  beginPart(pen, 'effect');
  yield* inSteps(
    spots,
    (spot) =>
      placed(
        pen,
        spot.x + random.between(-5, 5),
        spot.y + random.between(13, 19),
        () => stand(spot),
        0,
        random.between(0.9, 1.16),
      ),
    3,
  );
}

/** Everything that never moves, as large as the view. It is one picture, unless an author's background goes between. */
export function groundOf(plan: Plan, layered: boolean): Art[] {
  const { board, view, plain } = plan;
  const { landscape } = board.land;
  const palette = { ...PALETTES[landscape], ...(plain && HIGH_CONTRAST) };
  const layer = (options: Partial<Art>, ...painters: ((site: Site) => Steps)[]): Art =>
    slowArt(
      view.width,
      view.height,
      function* (pen) {
        const random = new Random(board.terrain.join());
        pen.translate(-view.left - view.width / 2, -view.top - view.height / 2);
        for (const paint of painters) yield* paint({ ...plan, pen, palette, random });
      },
      { scheme: () => SCHEMES[landscape], ...options },
    );
  const onTop = [paintPonds, paintRoad, paintProps];
  return layered
    ? [layer({ opaque: true, role: 'background', fit: 'cover' }, paintTurf), layer({}, ...onTop)]
    : [layer({ opaque: true }, paintTurf, ...onTop)];
}
