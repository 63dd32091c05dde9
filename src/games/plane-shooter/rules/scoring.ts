import { type Point, toTicks } from '../../../kit/rules.js';
import type { Battle } from './world.js';

/** The only way that the score changes. */
export function award(battle: Battle, points: number, { x, y }: Point, bonus: boolean): void {
  battle.score += points;
  battle.happenings.push({ kind: 'score', points, bonus, x, y });
}

export function multiplierOf({ chain, balance }: Battle): number {
  return Math.min(1 + Math.floor(chain / balance.combo.killsPerStep), balance.combo.most);
}

export function sustainCombo(battle: Battle): void {
  battle.comboLeft = toTicks(battle.balance.combo.lasts);
}

export function extendCombo(battle: Battle): void {
  const before = multiplierOf(battle);
  battle.chain++;
  sustainCombo(battle);
  if (multiplierOf(battle) === before) return;
  battle.bestMultiplier = Math.max(battle.bestMultiplier, before + 1);
  battle.happenings.push({ kind: 'combo' });
}

/** The combo runs down only while there is something to shoot, and then by one step at a time. */
export function drainCombo(battle: Battle): void {
  if (!battle.chain || !battle.enemies.live.length || --battle.comboLeft > 0) return;
  battle.chain = Math.max(0, multiplierOf(battle) - 2) * battle.balance.combo.killsPerStep;
  sustainCombo(battle);
}
