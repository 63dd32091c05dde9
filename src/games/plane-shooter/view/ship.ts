import { approach, clamp, type Painter, TICK, toTicks, TURN } from '../../../kit/index.js';
import { BANKS, EXHAUST, FLICKERS, HEART, MUZZLE, MUZZLE_VARIANTS, SHIELD, SHIP, TAIL } from '../art/ship.js';
import { isLastStage } from '../rules/campaign.js';
import { KEY_SPEED } from '../rules/commands.js';
import { isShielded } from '../rules/ship.js';
import type { Battle } from '../rules/world.js';

/** Ticks before its end that a shield starts to pulse, twice a second. */
const SHIELD_WARNING = toTicks(2);
/** Ticks before the win that the ship sets off for home. */
const FAREWELL = toTicks(1.2);
/** Seconds. The muzzle glows for so long that it cannot go out three times a second. */
const MUZZLE_GLOW = 0.35;
const NOSE = 27;

/** Draws the player's ship, with its flames and shield. */
export class Fighter {
  /** The clock at its last volley. */
  firedAt = -Infinity;
  readonly #painter: Painter;
  #bank = 0;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  draw(battle: Battle, behind: number, seconds: number, clock: number): void {
    const painter = this.#painter;
    const { ship, settings } = battle;
    if (ship.away) return;
    const leaving =
      battle.act === 'cleared' && isLastStage(battle) ? FAREWELL - battle.countdown - behind : 0;
    const x = ship.x - ship.stepX * behind;
    const y = ship.y - ship.stepY * behind - 0.14 * Math.max(0, leaving) ** 2;
    const { heading } = ship;
    const [aheadX, aheadY] = [Math.sin(heading), -Math.cos(heading)];
    const spent = (clock - this.firedAt) / MUZZLE_GLOW;
    this.#bank = approach(this.#bank, clamp(ship.stepX / (KEY_SPEED.x * TICK), -1, 1), 9 * seconds);

    const flicker = painter.reducedMotion ? 0 : Math.floor(clock * 24) % FLICKERS;
    painter
      .turned(heading)
      .draw(EXHAUST, x - aheadX * TAIL, y - aheadY * TAIL, flicker + (ship.stepY < 0 ? 3 : 0));
    if (spent < 1) {
      painter.draw(MUZZLE, x + aheadX * NOSE, y + aheadY * NOSE, Math.floor(spent * MUZZLE_VARIANTS));
    }
    painter.turned(heading).draw(SHIP, x, y, Math.round((this.#bank + 1) * BANKS));
    painter.draw(HEART, x, y);
    if (!isShielded(battle)) return;
    if (ship.shield < SHIELD_WARNING && !settings.invincible) {
      painter.alpha = 0.6 + 0.4 * Math.cos(2 * TURN * clock);
    }
    painter.draw(SHIELD, x, y);
    painter.alpha = 1;
  }
}
