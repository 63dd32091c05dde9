import { type Art, type GameContext } from '../../../kit/index.js';
import { BULLETS, HALO, PICKUPS } from '../art/items.js';
import { MISSILE } from '../art/ship.js';
import { type Battle, type Body, DOWN, type Happening, type Pickup } from '../rules/world.js';
import { Backdrop } from './backdrop.js';
import { drawBeams } from './beams.js';
import { Effects } from './effects.js';
import { Enemies } from './enemies.js';
import { drawGauges } from './gauges.js';
import { drawPoster } from './poster.js';
import { Fighter } from './ship.js';

/** The whole picture, from the sky to the gauges. */
export class Scene {
  readonly #context: GameContext<Battle>;
  readonly #backdrop: Backdrop;
  readonly #enemies: Enemies;
  readonly #effects: Effects;
  readonly #fighter: Fighter;
  #comboSwell = 0;

  constructor(context: GameContext<Battle>) {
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
    this.#backdrop.reset();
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
    else if (state !== 'loading') this.#drawBattle(1 - between, seconds, preferences.contrast);
  }

  /** What can hurt the ship is drawn last, so that nothing hides it. */
  #drawBattle(behind: number, seconds: number, contrast: boolean): void {
    const { painter, world } = this.#context;
    const { ceiling } = world.balance.weapon;
    const place = (art: Art, { x, y, stepX, stepY }: Body, variant = 0, angle = 0): void =>
      painter.turned(angle).draw(art, x - stepX * behind, y - stepY * behind, variant);

    for (const missile of world.missiles.live) {
      // They fade where they can hit nothing.
      painter.alpha = Math.min(1, missile.y / ceiling);
      place(MISSILE, missile, 0, missile.direction + DOWN);
    }
    painter.alpha = 1;
    this.#enemies.draw(world, behind, this.#clock, contrast);
    if (!world.ship.away && !world.outcome) this.#effects.trail(world.ship, seconds);
    if (world.boss) this.#effects.smoulder(world.boss, seconds);
    this.#effects.draw(seconds);
    for (const pickup of world.pickups.live) this.#drawPickup(pickup, behind);
    this.#fighter.draw(world, behind, seconds, this.#clock);
    drawBeams(painter, world, behind);
    for (const bullet of world.bullets.live) {
      const art = BULLETS[bullet.name];
      place(art, bullet, Number(contrast), art.angles && bullet.direction);
    }
    drawGauges(painter, world, this.#comboSwell);
  }

  /** Over an author's picture the badge shrinks into a corner, where it still tells the kinds apart. */
  #drawPickup({ name, x, y, stepX, stepY }: Pickup, behind: number): void {
    const { painter } = this.#context;
    const [atX, atY] = [x - stepX * behind, y - stepY * behind];
    const corner = painter.pictures.has('pickup') ? HALO.width / 3 : 0;
    painter.draw(HALO, atX, atY);
    painter.scaled(corner ? 0.6 : 1).draw(PICKUPS[name], atX + corner, atY + corner);
  }
}
