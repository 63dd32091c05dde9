import { countOf, nearest, type Point } from '../../../kit/index.js';
import { type Ground, groundOf } from '../art/ground.js';
import { blast, smoke, stars } from '../art/missiles.js';
import { castle, CASTLE_FRAMES } from '../art/scenery.js';
import { headArts } from '../art/towers.js';
import { type Cursor, startingCursor } from '../cursor.js';
import { layoutOf } from '../layout.js';
import { centreOf } from '../rules/grid.js';
import { TOWER_KINDS } from '../rules/kinds.js';
import type { Enemy, Happening, Tower } from '../rules/world.js';
import type { SiegeContext } from '../context.js';
import { Effects } from './effects.js';
import { drawEnemy, drawEnemyMarks } from './enemies.js';
import type { Frame } from './frame.js';
import { drawCoin, drawCursor, drawDirections, drawHint, drawRanges, drawUpgrades } from './guides.js';
import { drawParade } from './parade.js';
import { playHappening, showHappening } from './reactions.js';
import { drawShot, drawTower, drawTowerMarks } from './towers.js';

/** Bursts a second over a castle that is hurt, has fallen or has won. */
const BURSTS = 2.5;

/** Draws the field. */
export class View {
  readonly #context: SiegeContext;
  readonly #effects: Effects;
  #ground: (Ground & { readonly key: string }) | undefined;
  #hint: Cursor;
  #clock = 0;

  constructor(context: SiegeContext) {
    this.#context = context;
    this.#effects = new Effects(context.painter);
    this.#hint = startingCursor(context.world.board);
  }

  reset(): void {
    this.#effects.clear();
    this.#hint = startingCursor(this.#context.world.board);
    for (const head of TOWER_KINDS.flatMap(headArts)) this.#context.painter.forget(head);
  }

  react(happening: Happening): void {
    const context = this.#context;
    playHappening(context, happening);
    // In a pause an effect would hang still, in front of what was just built.
    if (context.state !== 'paused') showHappening(this.#frame(1, 0), this.#effects, happening);
    if (happening.kind === 'upgrade') {
      context.painter.forget(nearest(headArts(happening.tower.kind), happening.tower.rank - 1));
    }
  }

  draw(between: number, seconds: number, cursor: Cursor): void {
    const { state, watching } = this.#context;
    this.#clock += seconds;
    const frame = this.#frame(between, seconds);
    const { siege } = frame;
    const active = !watching && (state === 'playing' || state === 'paused');
    const pointing = active && (cursor.shown || cursor.open);
    this.#drawGround(frame);
    if (state === 'ready') drawParade(frame);
    else if (!siege.wave) drawDirections(frame);
    if (pointing) drawRanges(frame, cursor);
    this.#drawStanding(frame);
    if (!siege.outcome) for (const shot of siege.shots.live) drawShot(frame, shot);
    for (const tower of siege.towers) drawTowerMarks(frame, tower);
    if (active) drawUpgrades(frame);
    if (pointing) drawCursor(frame, cursor);
    this.#effects.draw(seconds);
    for (const enemy of siege.enemies) if (!enemy.gone) drawEnemyMarks(frame, enemy);
    if (active && !siege.tally.built && !cursor.open) drawHint(frame, this.#hint);
    drawCoin(frame);
  }

  #frame(between: number, seconds: number): Frame {
    const { painter, world } = this.#context;
    return { painter, siege: world, layout: layoutOf(painter.field), between, seconds, clock: this.#clock };
  }

  #drawGround({ painter, siege, layout }: Frame): void {
    const { contrast } = this.#context.preferences;
    const { map, path } = siege.settings;
    const key = [map, path, map === 'random' && siege.seed, layout.upright, contrast].join();
    if (this.#ground?.key !== key) {
      const { whole, turf, features } = this.#ground ?? {};
      for (const layer of [whole, turf, features]) if (layer) painter.forget(layer);
      this.#ground = { ...groundOf(siege.board, layout, contrast), key };
    }
    const { whole, turf, features } = this.#ground;
    for (const layer of painter.pictures.has('background') && !contrast ? [turf, features] : [whole]) {
      painter.draw(layer, layout.field.width / 2, layout.field.height / 2);
    }
  }

  /** Towers, creatures and the castle, from the back to the front. */
  #drawStanding(frame: Frame): void {
    const { siege, layout } = frame;
    const base = centreOf(siege.board.base);
    const depth = layout.upright ? 'x' : 'y';
    const things: (Tower | Enemy | Point)[] = [...siege.towers, ...siege.enemies, base];
    for (const thing of things.sort((a, b) => a[depth] - b[depth])) {
      if ('design' in thing) drawTower(frame, thing);
      else if (!('breed' in thing)) this.#drawCastle(frame, layout.toField(base));
      else if (!thing.gone) drawEnemy(frame, thing);
    }
  }

  #drawCastle({ painter, siege, clock, seconds }: Frame, { x, y }: Point): void {
    const { outcome, lives, settings } = siege;
    if (outcome === 'lost') painter.draw(castle, x + 5, y - 12, CASTLE_FRAMES, 0.16);
    else painter.draw(castle, x, y - 16, painter.calm ? 0 : Math.floor(6 * clock) % CASTLE_FRAMES);
    if (Math.floor(clock * BURSTS) === Math.floor((clock - seconds) * BURSTS)) return;
    const spot = { x: x + 50 * Math.random() - 25, y: y - 50 * Math.random() };
    if (outcome === 'won') this.#effects.spray(stars, spot, 14);
    else if (outcome === 'lost') this.#effects.spray(blast, spot);
    else if (lives < countOf(settings.lives) / 2) this.#effects.spray(smoke, spot);
  }
}
