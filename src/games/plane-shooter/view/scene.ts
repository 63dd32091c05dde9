import type { BattleContext } from '../context.js';
import type { Happening } from '../rules/world.js';
import { Backdrop } from './backdrop.js';
import { drawBeams, drawFences } from './beams.js';
import { drawComingArt } from './coming-art.js';
import { withinField } from './edges.js';
import { Effects } from './effects.js';
import { Enemies } from './enemies.js';
import { drawGauges } from './gauges.js';
import { drawBullets, drawGems, drawMissiles, drawPickups } from './items.js';
import { drawPoster } from './poster.js';
import { Fighter } from './ship.js';

/** Seconds. Art that is not asked for in five may be dropped. */
const PREPARE_EVERY = 2;

/** The whole picture, from the sky to the gauges. */
export class Scene {
  readonly #context: BattleContext;
  readonly #backdrop: Backdrop;
  readonly #enemies: Enemies;
  readonly #effects: Effects;
  readonly #fighter: Fighter;
  #comboSwell = 0;
  #preparedAt = -Infinity;

  constructor(context: BattleContext) {
    const { painter } = context;
    this.#context = context;
    this.#backdrop = new Backdrop(painter);
    this.#enemies = new Enemies(painter);
    this.#effects = new Effects(painter);
    this.#fighter = new Fighter(painter);
  }

  /** Real seconds, which time whatever blinks, so that no `speed` or fast-forward makes it strobe. */
  get #clock(): number {
    return this.#context.painter.clock.realTime;
  }

  reset(): void {
    this.#backdrop.reset(this.#context.world);
    this.#preparedAt = -Infinity;
    this.#effects.reset();
    this.#enemies.reset();
    this.#fighter.firedAt = -Infinity;
  }

  react(happening: Happening): void {
    this.#effects.react(happening);
    if (happening.kind === 'hit') this.#enemies.flash(happening.enemy, this.#clock);
    if (happening.kind === 'fire') this.#fighter.firedAt = this.#clock;
    if (happening.kind === 'combo') this.#comboSwell = 0.7;
  }

  draw(between: number, seconds: number): void {
    const { painter, world, state, preferences } = this.#context;
    this.#comboSwell = Math.max(0, this.#comboSwell - 2.5 * seconds);
    this.#backdrop.draw(world, seconds, preferences.contrast);
    if (state === 'ready') drawPoster(painter, this.#clock);
    if (state === 'ready' || state === 'loading') return;
    withinField(painter, () => this.#drawBattle(1 - between, seconds, preferences.contrast));
    if (!this.#context.attracting) drawGauges(painter, world, this.#comboSwell);
    if (seconds && state === 'playing' && this.#clock - this.#preparedAt > PREPARE_EVERY) this.#prepare();
  }

  #prepare(): void {
    const { painter, world, preferences } = this.#context;
    this.#preparedAt = this.#clock;
    painter.prepare(() => {
      drawComingArt(painter, world, Number(preferences.contrast));
      this.#backdrop.drawNext(world);
    });
  }

  /** What can hurt the ship is drawn last, so that nothing hides it. */
  #drawBattle(behind: number, seconds: number, contrast: boolean): void {
    const { painter, world } = this.#context;
    drawMissiles(painter, world, behind);
    drawGems(painter, world, behind);
    drawFences(painter, world, behind);
    this.#enemies.draw(world, behind, this.#clock, contrast);
    if (!world.ship.away && !world.outcome) this.#effects.trail(world.ship, seconds);
    if (world.boss) this.#effects.smoulder(world.boss, seconds);
    this.#effects.draw(seconds);
    drawPickups(painter, world, behind);
    this.#fighter.draw(world, behind, seconds, this.#clock);
    drawBeams(painter, world, behind);
    drawBullets(painter, world, behind, contrast);
  }
}
