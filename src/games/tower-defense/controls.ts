import { nearest, type Point, type Pointer, within } from '../../kit/index.js';
import { type Cursor, type Deal, startingCursor } from './cursor.js';
import { type Layout, layoutOf } from './layout.js';
import { terrainAt } from './rules/board.js';
import { canBuildOn, firstLevel, nextLevel, towerAt } from './rules/building.js';
import { centreOf, onBoard, type Tile, TILE, tilesApart } from './rules/grid.js';
import { AIMS, SKILLS, TOWER_KINDS } from './rules/kinds.js';
import { REFUSED, TICK } from './sounds.js';
import type { SiegeContext } from './context.js';
import { describeTile, skillRefusal } from './wording.js';

export const KEYS = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Enter: 'open',
  NumpadEnter: 'open',
  Space: 'open',
  KeyN: 'call',
  KeyF: 'pace',
  KeyU: 'upgrade',
  KeyX: 'sell',
  KeyT: 'aim',
  KeyQ: 'meteor',
  KeyW: 'stun',
  KeyE: 'gift',
  KeyC: 'collect',
  KeyG: 'guide',
  ...Object.fromEntries(
    TOWER_KINDS.flatMap((_, index) =>
      ['Digit', 'Numpad'].map((row) => [`${row}${index + 1}`, `${index}`] as const),
    ),
  ),
};

export const BUTTONS = {
  0: 'open',
  2: 'call',
  3: 'pace',
  4: 'meteor',
  5: 'stun',
  6: 'gift',
  7: 'collect',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

const MOVES: Readonly<Record<string, Point>> = {
  left: { x: -TILE, y: 0 },
  right: { x: TILE, y: 0 },
  up: { x: 0, y: -TILE },
  down: { x: 0, y: TILE },
};

const FASTEST_PACE = 4;
/** Field pixels. A coin is easier to hit than a tile, and a press that strays further than this is no tap. */
const COIN_REACH = 40;
const TAP_SLACK = 30;
/** The share of a tile by which a finger may miss. */
const FINGER_SLACK = 0.3;

/** Turns keys, buttons and the pointer into cursor moves and commands. */
export class Controls {
  cursor: Cursor;
  readonly #context: SiegeContext;
  readonly #warn: (text: string) => void;
  #pressedAt: Point | undefined;

  /** `warn` shows and speaks the reason for a refusal. */
  constructor(context: SiegeContext, warn: (text: string) => void) {
    this.#context = context;
    this.#warn = warn;
    this.cursor = startingCursor(context.world.board);
  }

  get #layout(): Layout {
    return layoutOf(this.#context.painter.field);
  }

  press(action: string, repeated = false): void {
    const context = this.#context;
    const move = MOVES[action];
    if (move) this.#step(move);
    else if (repeated) return;
    else if (action === 'pace') context.pace = context.pace < FASTEST_PACE ? 2 * context.pace : 1;
    else this.#act(action);
    context.refresh();
  }

  point(pointer: Pointer): void {
    const { phase, touch } = pointer;
    const pressedAt = this.#pressedAt;
    if (phase === 'move') {
      if (!touch) this.#hover(this.#tileAt(pointer));
      return;
    }
    this.#pressedAt = phase === 'down' ? pointer : undefined;
    if (phase === 'up' && pressedAt && within(pressedAt, pointer, TAP_SLACK)) this.#tap(pressedAt, touch);
  }

  /** Closes the tile's menu, and returns whether it was open. */
  close(): boolean {
    const { open } = this.cursor;
    this.cursor.open = false;
    this.consider(undefined);
    return open;
  }

  consider(deal: Deal | undefined, armed = false): void {
    this.cursor.deal = deal;
    this.cursor.armed = armed;
    this.#context.refresh();
  }

  /** The gold that the player lacks for a deal on the cursor's tile. */
  shortfall(deal: Deal): number {
    const { world } = this.#context;
    const tower = towerAt(world, this.cursor.tile);
    const level =
      deal === 'sell' ? undefined : deal === 'upgrade' ? tower && nextLevel(tower) : firstLevel(world, deal);
    return Math.max(0, (level?.price ?? 0) - world.gold);
  }

  /** Builds, upgrades or sells on the cursor's tile. */
  transact(deal: Deal): void {
    const context = this.#context;
    const { column, row } = this.cursor.tile;
    const done =
      deal === 'upgrade' || deal === 'sell'
        ? context.send(deal, column, row)
        : context.send('build', column, row, TOWER_KINDS.indexOf(deal));
    if (done) {
      this.close();
      this.#announceTile();
    } else {
      this.#refuse(context.text(this.#obstacleTo(deal), { gold: this.shortfall(deal) }));
    }
  }

  /** The key of the string that says why a deal failed. */
  #obstacleTo(deal: Deal): string {
    const { world } = this.#context;
    const { tile } = this.cursor;
    if (deal !== 'upgrade' && deal !== 'sell') return canBuildOn(world, tile) ? 'tooDear' : 'noRoom';
    const tower = towerAt(world, tile);
    if (!tower) return 'noTower';
    return nextLevel(tower) ? 'tooDear' : 'topLevel';
  }

  #refuse(reason: string): void {
    this.#context.play(REFUSED);
    this.#warn(reason);
  }

  #act(action: string): void {
    const context = this.#context;
    const skill = SKILLS.find((name) => name === action);
    if (skill) {
      if (!context.send('cast', SKILLS.indexOf(skill))) this.#refuse(skillRefusal(context, skill));
    } else if (action === 'call') {
      if (!context.send('call'))
        this.#refuse(context.text(context.world.coming ? 'stillEntering' : 'lastWave'));
    } else if (action === 'collect') {
      if (!context.send('collect')) this.#refuse(context.text('noCoin'));
    } else {
      this.cursor.shown = true;
      this.#actOnTile(action);
    }
  }

  #actOnTile(action: string): void {
    const { world } = this.#context;
    const deal = action === 'upgrade' || action === 'sell' ? action : world.offer[Number(action)];
    // The key for selling is next to the one for coins, so a first press only shows the price.
    if (deal === 'sell' && !this.cursor.open && towerAt(world, this.cursor.tile)) this.#open();
    else if (deal) this.transact(deal);
    else if (action === 'aim') this.#turnAim();
    else if (action !== 'open') this.#context.play(REFUSED);
    else if (!this.close()) this.#open();
  }

  #turnAim(): void {
    const context = this.#context;
    const tower = towerAt(context.world, this.cursor.tile);
    if (!tower) {
      this.#refuse(context.text('noTower'));
      return;
    }
    context.send('aim', tower.column, tower.row, (AIMS.indexOf(tower.aim) + 1) % AIMS.length);
    context.play(TICK);
    context.say(context.text(tower.aim));
    this.cursor.open = true;
  }

  #hasMenu(tile: Tile): boolean {
    return terrainAt(this.#context.world.board, tile) === 'free';
  }

  #open(): void {
    const context = this.#context;
    const { cursor } = this;
    cursor.open = this.#hasMenu(cursor.tile);
    if (cursor.open) context.play(TICK);
    else this.#refuse(context.text('noRoom'));
  }

  #tileAt(point: Point): Tile {
    const { x, y } = this.#layout.toBoard(point);
    return { column: Math.floor(x / TILE), row: Math.floor(y / TILE) };
  }

  #step(move: Point): void {
    const { x, y } = this.#layout.toField(centreOf(this.cursor.tile));
    const tile = this.#tileAt({ x: x + move.x, y: y + move.y });
    this.close();
    this.cursor.shown = true;
    if (onBoard(tile)) this.cursor.tile = tile;
    this.#announceTile();
  }

  #hover(tile: Tile): void {
    const { cursor } = this;
    if (cursor.open || !onBoard(tile) || !tilesApart(tile, cursor.tile)) return;
    cursor.tile = tile;
    cursor.shown = true;
    this.#context.refresh();
  }

  /** A finger that just misses a tile with a menu means that tile. */
  #touchedTile({ x, y }: Point): Tile {
    const near = [{ x: 0, y: 0 }, ...Object.values(MOVES)].map((move) =>
      this.#tileAt({ x: x + move.x * FINGER_SLACK, y: y + move.y * FINGER_SLACK }),
    );
    return near.find((tile) => this.#hasMenu(tile)) ?? nearest(near, 0);
  }

  #tap(point: Point, touch: boolean): void {
    const { cursor } = this;
    const { coin } = this.#context.world;
    const tile = touch ? this.#touchedTile(point) : this.#tileAt(point);
    cursor.shown = !touch;
    if (coin && within(this.#layout.toBoard(point), centreOf(coin), COIN_REACH))
      this.#context.send('collect');
    // A tap on the open tile, or on nothing, only closes its menu.
    else if (this.close() && !(this.#hasMenu(tile) && tilesApart(tile, cursor.tile))) return;
    else if (onBoard(tile)) {
      cursor.tile = tile;
      this.#open();
    }
    this.#context.refresh();
  }

  #announceTile(): void {
    this.#context.say(describeTile(this.#context, this.cursor.tile));
  }
}
