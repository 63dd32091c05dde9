import { distance, type Point, type Pointer, times, within } from '../../kit/index.js';
import type { SiegeContext, SiegeNames } from './context.js';
import { type Cursor, type Deal, startingCursor } from './cursor.js';
import { type Layout, layoutOf } from './layout.js';
import { type Purchase, purchasesAt } from './purchases.js';
import { isPlot } from './rules/board.js';
import { takesAim, towerAt } from './rules/building.js';
import { centreOf, onBoard, type Tile, TILE, TILES, tilesApart } from './rules/grid.js';
import { FASTEST_PACE } from './rules/index.js';
import { AIMS, SKILLS } from './rules/kinds.js';
import { sounds } from './sounds.js';
import { describeTile, skillRefusal } from './wording.js';

/** The keys that buy, in the order of a tile's menu. They run along the keyboard's top row. */
export const PURCHASE_KEYS = '1234567890-=';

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
  Minus: '-',
  Equal: '=',
  ...Object.fromEntries(
    ['Digit', 'Numpad'].flatMap((row) => times(10, (digit) => [`${row}${digit}`, `${digit}`] as const)),
  ),
} as const;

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
} as const;

const MOVES: Readonly<Record<string, Point>> = {
  left: { x: -TILE, y: 0 },
  right: { x: TILE, y: 0 },
  up: { x: 0, y: -TILE },
  down: { x: 0, y: TILE },
};

/** How far from its middle a coin, or a tile under a finger, is hit: in field pixels, and in CSS pixels at least. */
const REACH = { field: 40, css: 24 };

/** Turns keys, buttons and the pointer into cursor moves and commands. */
export class Controls {
  cursor: Cursor;
  readonly #context: SiegeContext;
  readonly #warn: (text: string) => void;
  /** The pointer that is down on the field, and the tile whose menu that closed. */
  #press: { readonly id: number; readonly closed: Tile | undefined } | undefined;

  /** `warn` shows and speaks the reason for a refusal. */
  constructor(context: SiegeContext, warn: (text: string) => void) {
    this.#context = context;
    this.#warn = warn;
    this.cursor = startingCursor(context.world.board);
  }

  get #layout(): Layout {
    return layoutOf(this.#context.painter.field);
  }

  press(action: SiegeNames['action'], repeated = false): void {
    const context = this.#context;
    const move = MOVES[action];
    if (move) this.#step(move);
    else if (repeated) return;
    else if (action === 'pace') context.pace = context.pace < FASTEST_PACE ? 2 * context.pace : 1;
    else this.#act(action);
    context.refresh();
  }

  /** A tile opens as the pointer lifts, so that a finger can slide to the right one. */
  point(pointer: Pointer): void {
    const { phase, touch, id } = pointer;
    if (phase === 'down') this.#putDown(pointer);
    const press = this.#press?.id === id ? this.#press : undefined;
    if (touch && !press) return;
    const tile = touch ? this.#touchedTile(pointer) : this.#tileAt(pointer);
    this.#hover(tile);
    if (!press || phase === 'move' || phase === 'down') return;
    this.#press = undefined;
    this.cursor.touched = false;
    this.cursor.shown = !touch;
    // A tap on the open tile, or on nothing, only closes its menu.
    const closes = press.closed && !(this.#hasMenu(tile) && tilesApart(tile, press.closed));
    if (phase === 'up' && onBoard(tile) && !closes) this.#open();
    this.#context.refresh();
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
    return Math.max(0, (this.#purchase(deal)?.level.price ?? 0) - this.#context.world.gold);
  }

  /** Builds, upgrades or sells on the cursor's tile. */
  transact(deal: Deal): void {
    const context = this.#context;
    const { column, row } = this.cursor.tile;
    const purchase = this.#purchase(deal);
    const done = purchase
      ? context.send(purchase.command, column, row, purchase.choice)
      : deal === 'sell' && context.send(deal, column, row);
    if (done) {
      this.close();
      this.#announceTile();
    } else {
      this.#refuse(context.text(this.#obstacleTo(purchase), { gold: this.shortfall(deal) }));
    }
  }

  #purchase(deal: Deal): Purchase | undefined {
    return purchasesAt(this.#context.world, this.cursor.tile).find((purchase) => purchase.deal === deal);
  }

  /** The key of the string that says why a deal failed. */
  #obstacleTo(purchase: Purchase | undefined): SiegeNames['text'] {
    const { tile } = this.cursor;
    if (purchase) return this.#hasMenu(tile) ? 'tooDear' : 'noRoom';
    return towerAt(this.#context.world, tile) ? 'topLevel' : 'noTower';
  }

  #refuse(reason: string): void {
    this.#context.play(sounds.refuse);
    this.#warn(reason);
  }

  #act(action: SiegeNames['action']): void {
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
    const { tile, open } = this.cursor;
    const purchases = purchasesAt(world, tile);
    if (action === 'aim') this.#turnAim();
    else if (action === 'open') {
      if (!this.close()) this.#open();
    }
    // The key for selling is next to the one for coins, so a first press only shows the price.
    else if (action === 'sell' && !open && towerAt(world, tile)) this.#open();
    else if (action === 'upgrade' && purchases[0]?.level.speciality) this.#open();
    else if (action === 'upgrade' || action === 'sell') this.transact(action);
    else this.#buy(purchases[PURCHASE_KEYS.indexOf(action)]);
  }

  /** A speciality is for good, so its key counts only while the menu shows the choice. */
  #buy(purchase: Purchase | undefined): void {
    if (purchase?.command === 'build' || (purchase?.command === 'specialise' && this.cursor.open))
      this.transact(purchase.deal);
    else if (towerAt(this.#context.world, this.cursor.tile)) this.#refuse(this.#context.text('noRoom'));
    else this.#context.play(sounds.refuse);
  }

  #turnAim(): void {
    const context = this.#context;
    const tower = towerAt(context.world, this.cursor.tile);
    if (!tower || !takesAim(tower)) {
      this.#refuse(context.text(tower ? 'noAim' : 'noTower'));
      return;
    }
    context.send('aim', tower.column, tower.row, (AIMS.indexOf(tower.aim) + 1) % AIMS.length);
    context.play(sounds.select);
    context.say(context.text(tower.aim));
    this.cursor.open = true;
  }

  #hasMenu(tile: Tile): boolean {
    return isPlot(this.#context.world.board, tile);
  }

  #open(): void {
    const context = this.#context;
    const { cursor } = this;
    cursor.open = this.#hasMenu(cursor.tile);
    if (cursor.open) context.play(sounds.select);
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

  get #reach(): number {
    return Math.max(REACH.field, REACH.css / this.#context.painter.cssScale);
  }

  /** A finger means the nearest tile that has a menu, if one is in reach. */
  #touchedTile(point: Point): Tile {
    const place = this.#layout.toBoard(point);
    const gap = (tile: Tile): number => distance(centreOf(tile), place);
    const near = TILES.filter((tile) => gap(tile) <= this.#reach && this.#hasMenu(tile));
    return near.sort((a, b) => gap(a) - gap(b))[0] ?? this.#tileAt(point);
  }

  #putDown(pointer: Pointer): void {
    const { cursor } = this;
    const { coin } = this.#context.world;
    if (coin && within(this.#layout.toBoard(pointer), centreOf(coin), this.#reach)) {
      this.#context.send('collect');
      return;
    }
    this.#press = { id: pointer.id, closed: this.close() ? cursor.tile : undefined };
    cursor.touched = pointer.touch;
    cursor.shown = true;
  }

  #announceTile(): void {
    this.#context.say(describeTile(this.#context, this.cursor.tile));
  }
}
