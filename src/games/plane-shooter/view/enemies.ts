import { type Painter, TICK, TURN, wrap } from '../../../kit/index.js';
import { BLAST_VARIANTS, CHARGE } from '../art/blasts.js';
import { CORONA } from '../art/bosses.js';
import { CRAFT } from '../art/enemies.js';
import { CHEVRON, HEALTH_BAR, HEALTH_STEPS } from '../art/items.js';
import { STREAK } from '../art/skies.js';
import { attackOf, mayFire, warningOf } from '../rules/attacks.js';
import { isLocked } from '../rules/movement.js';
import { type Battle, DOWN, type Enemy, FIELD } from '../rules/world.js';
import { drawWarningLine } from './beams.js';

/** An enemy under steady fire flashes for this many seconds in that many: under three times a second. */
const FLASH_LENGTH = 0.08;
const FLASH_PERIOD = 0.36;
/** Radians a second, for the craft that spin. */
const SPINS: Readonly<Record<string, number>> = {
  spinner: -2.4,
  mine: 0.9,
  meteor: 0.8,
  rubble: -2,
  vortex: 2,
  beacon: 0.35,
};

/** Signals keep clear of the score and the toolbar. */
const SIGNAL_TOP = 56;
const PULL_STREAKS = 16;

/** Draws enemies and bosses, with their health, hit flashes and warnings. */
export class Enemies {
  readonly #painter: Painter;
  #flashes = new WeakMap<Enemy, number>();

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  reset(): void {
    this.#flashes = new WeakMap();
  }

  flash(enemy: Enemy, clock: number): void {
    if (this.#sinceFlash(enemy, clock) >= FLASH_PERIOD) this.#flashes.set(enemy, clock);
  }

  /** `behind` is the share of the last tick that is still to be shown. */
  draw(battle: Battle, behind: number, clock: number, contrast: boolean): void {
    const painter = this.#painter;
    const time = (battle.tick - behind) * TICK;
    for (const enemy of battle.enemies.live) {
      if (enemy.age < 0) {
        this.#drawSignal(battle, enemy);
        continue;
      }
      const { name, radiusY } = enemy.breed;
      const craft = CRAFT[name];
      const x = enemy.x - enemy.stepX * behind;
      const y = enemy.y - enemy.stepY * behind;
      const angle = enemy.direction - DOWN + time * (SPINS[name] ?? 0);
      const glare = 1 - this.#sinceFlash(enemy, clock) / FLASH_LENGTH;
      const isBoss = enemy === battle.boss;
      if (enemy.breed.pull) this.#drawPull(x, y, time);
      if (isLocked(enemy, battle)) drawWarningLine(painter, enemy, 4);
      if (name === 'eclipse' && !painter.pictures.has(name)) painter.turned(time * 0.4).draw(CORONA, x, y);
      painter
        .turned(angle)
        .flashed(glare > 0 && !isBoss)
        .draw(craft, x, y, Number(contrast));
      if (isBoss && glare > 0) {
        // A boss is so large that more than a shimmer would dazzle.
        painter.alpha = 0.18 * glare;
        painter.turned(angle).flashed().draw(craft, x, y, Number(contrast));
        painter.alpha = 1;
      }
      if (!isBoss && enemy.health < enemy.fullHealth) {
        painter.draw(
          HEALTH_BAR,
          x,
          y - radiusY - 9,
          Math.ceil((HEALTH_STEPS * enemy.health) / enemy.fullHealth),
        );
      }
      this.#drawCharge(battle, enemy, x, y);
    }
  }

  /** Shows at the edge where an enemy is about to come in. */
  #drawSignal({ balance }: Battle, { age, x, y, side, breed }: Enemy): void {
    const painter = this.#painter;
    const near = 1 + age / balance.formation.notice;
    if (near <= 0) return;
    const inset = 10 + 14 * near;
    painter.alpha = 3 * near;
    if (breed.path === 'cross')
      painter.turned(-side * DOWN).draw(CHEVRON, side > 0 ? inset : FIELD.width - inset, y);
    else painter.draw(CHEVRON, x, SIGNAL_TOP + inset);
    painter.alpha = 1;
  }

  /** Streaks of dust that fall into what pulls the ship. */
  #drawPull(x: number, y: number, time: number): void {
    const painter = this.#painter;
    for (let streak = 0; streak < PULL_STREAKS; streak++) {
      const fallen = wrap(streak * 0.37 + (painter.reducedMotion ? 0 : 0.7 * time), 1);
      const angle = (streak * TURN) / PULL_STREAKS + 0.7 * fallen;
      const radius = 260 - 200 * fallen * fallen;
      painter.alpha = 2.5 * fallen * (1 - fallen);
      painter
        .turned(angle + DOWN - 0.3)
        .scaled(0.5)
        .draw(STREAK, x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
    painter.alpha = 1;
  }

  #sinceFlash(enemy: Enemy, clock: number): number {
    return clock - (this.#flashes.get(enemy) ?? -Infinity);
  }

  #drawCharge(battle: Battle, enemy: Enemy, x: number, y: number): void {
    const charge = 1 + enemy.clock / warningOf(battle, enemy);
    if (charge <= 0 || charge >= 1 || !mayFire(battle, enemy)) return;
    const variant = Math.floor(charge * BLAST_VARIANTS);
    const size = enemy === battle.boss ? 1.7 : 1;
    for (const { apart = 0 } of attackOf(enemy)?.guns ?? []) {
      this.#painter.scaled(size).draw(CHARGE, x + apart, y, variant);
      if (apart) this.#painter.scaled(size).draw(CHARGE, x - apart, y, variant);
    }
  }
}
