import { art, clamp, line, numerals, type Painter, shape, toTicks, write } from '../../../kit/index.js';
import { PICKUPS } from '../art/items.js';
import { CYAN, GOLD, INK, PINK, WHITE } from '../art/palette.js';
import { multiplierOf } from '../rules/scoring.js';
import { type Battle, FIELD } from '../rules/world.js';

const SCORE = numerals(22, WHITE, INK);
const COMBO = numerals(16, GOLD.neon, INK);
const COUNT = numerals(14, CYAN.pale, INK);
const LIFE = art(18, 18, (pen) => {
  const path = 'M0-7L3 0 7 6 0 4-7 6-3 0Z';
  line(pen, INK, 3, path);
  shape(pen, CYAN.pale, path);
});
const MARGIN = 12;
/** The width that the score and the toolbar leave free, on a phone too. */
const BOSS_BAR = 156;
/** More lives than this are written as a number. */
const MOST_ICONS = 6;

function drawBar(
  painter: Painter,
  colour: string,
  left: number,
  top: number,
  width: number,
  height: number,
  share: number,
): void {
  painter.rect(`${INK}cc`, left - 1, top - 1, width + 2, height + 2);
  painter.rect(`${colour}44`, left, top, width, height);
  painter.rect(colour, left, top, width * clamp(share, 0, 1), height);
}

function drawLives(painter: Painter, lives: number): void {
  if (lives === Infinity) return;
  const icons = lives > MOST_ICONS ? 1 : lives;
  for (let icon = 0; icon < icons; icon++) painter.draw(LIFE, MARGIN + 8 + 17 * icon, 52);
  if (lives > icons) write(painter, COUNT, `x${lives}`, MARGIN + 19, 52, 0);
}

/** One bar for each phase, which empty from the right. */
function drawBossHealth(painter: Painter, { boss }: Battle): void {
  if (!boss) return;
  const phases = boss.breed.phases.length;
  const pitch = BOSS_BAR / phases;
  const left = Math.min(boss.health / boss.fullHealth, boss.age) * phases;
  for (let phase = 0; phase < phases; phase++) {
    drawBar(
      painter,
      PINK.neon,
      (FIELD.width - BOSS_BAR + 4) / 2 + phase * pitch,
      12,
      pitch - 4,
      8,
      left - phase,
    );
  }
}

/** The score, combo, lives, shield time and boss's health. `swell` enlarges a multiplier that has just risen. */
export function drawGauges(painter: Painter, battle: Battle, swell: number): void {
  const { score, ship, balance, settings } = battle;
  const multiplier = multiplierOf(battle);
  write(painter, SCORE, score, MARGIN, 26, 0);
  drawLives(painter, battle.lives);
  if (multiplier > 1) {
    write(painter, COMBO, `x${multiplier}`, FIELD.width / 2, 35, 0.5, 1 + swell);
    drawBar(
      painter,
      GOLD.neon,
      FIELD.width / 2 - 20,
      47,
      40,
      3,
      battle.comboLeft / toTicks(balance.combo.lasts),
    );
  }
  if (ship.shield && !settings.invincible) {
    painter.scaled(0.55).draw(PICKUPS.shield, MARGIN + 8, 74);
    drawBar(painter, CYAN.neon, MARGIN + 21, 72, 50, 4, ship.shield / toTicks(balance.pickups.shield));
  }
  drawBossHealth(painter, battle);
}
