import { rules } from '../../../src/games/plane-shooter/rules/index.ts';
import { FIELD, inField } from '../../../src/games/plane-shooter/rules/world.ts';
import { playOut, startRun } from '../../support/runs.js';

const FIFTH = FIELD.height / 5;

/**
 * Plays a run for each setup, and says where the fighting was: the share of kills in each fifth of the field from
 * the top, and the share of the waves' time with no enemy below the top fifth.
 */
export function survey(setups, bot) {
  const kills = [0, 0, 0, 0, 0];
  const highlights = [];
  let [ticks, emptyTicks] = [0, 0];
  const watching = (run) => {
    const { happenings, enemies, act, level } = run.world;
    for (const { kind, y } of happenings) {
      if (kind === 'kill') kills[Math.min(Math.max(Math.floor(y / FIFTH), 0), 4)]++;
      if (kind === 'set-piece' || kind === 'alarm') highlights.push(`${kind} ${level}`);
    }
    if (act === 'waves') {
      ticks++;
      if (!enemies.live.some((enemy) => inField(enemy) && enemy.y > FIFTH)) emptyTicks++;
    }
    bot(run);
  };
  const worlds = setups.map((setup) => playOut(startRun(rules, setup), watching));
  const total = kills.reduce((sum, count) => sum + count);
  return { worlds, highlights, fifths: kills.map((count) => count / total), emptyShare: emptyTicks / ticks };
}
