// How hard is a campaign, which tower is the best buy against a wave, and which of its specialities?

import { rules } from '../../../src/games/tower-defense/rules/index.ts';
import { SPECIALITIES, TOWER_KINDS } from '../../../src/games/tower-defense/rules/kinds.ts';
import { playOut, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';

export const ATTACKERS = TOWER_KINDS.filter((kind) => kind !== 'drum' && kind !== 'mint');

/** A bot's whole run, with the `furthest` share of its road that any enemy walked, and the same for the last five waves. */
export function campaign(given, options) {
  const bot = createBot(options);
  let [furthest, furthestLate] = [0, 0];
  const world = playOut(startRun(rules, given), (run) => {
    for (const { kind, enemy } of run.world.happenings) {
      if (kind !== 'kill' && kind !== 'leak') continue;
      const share = enemy.walked / (enemy.walked + enemy.remaining);
      furthest = Math.max(furthest, share);
      if (enemy.assault.number > 20) furthestLate = Math.max(furthestLate, share);
    }
    bot(run);
  });
  return { ...world, furthest, furthestLate };
}

/** Its enemies are tougher than any of these defences can hold, so that every difference shows. */
function runBefore(map, wave) {
  const run = startRun(rules, { map, waves: wave, enemyHealth: 1.5 + 30 / wave, lives: 'unlimited' });
  Object.assign(run.world, { wave: wave - 1, coming: run.world.script[wave - 1] });
  return run;
}

/** Has a bot spend `gold`, and returns its commands. */
function spend(run, gold, options) {
  const commands = [];
  run.world.gold = gold;
  const send = (...command) => commands.push(command) && run.send(...command);
  createBot({ ...options, skills: false, hurry: false })({ world: run.world, send });
  return commands;
}

/** The share of the wave's health that the defence takes away. */
function stoppedShare(run) {
  const { world } = run;
  let [leaked, whole] = [0, 0];
  run.send('call');
  while (!world.outcome) {
    run.step();
    for (const { kind, enemy } of world.happenings.splice(0)) {
      if (kind === 'leak') leaked += enemy.health;
      if (kind === 'leak' || kind === 'kill') whole += enemy.fullHealth;
    }
  }
  return 1 - leaked / whole;
}

/**
 * Has each rival, which is a bot's options, add `gold` to the same mixed defence, and sends one wave against
 * it. Gives the rivals with the `share` that each stopped, best first.
 */
function trial(map, wave, gold, rivals) {
  const mix = spend(runBefore(map, wave), 150 * wave);
  return rivals
    .map((rival) => {
      const run = runBefore(map, wave);
      run.world.gold = Infinity;
      for (const command of mix) run.send(...command);
      spend(run, gold, rival);
      return { ...rival, share: stoppedShare(run) };
    })
    .sort((a, b) => b.share - a.share);
}

export function bestBuy(map, wave) {
  const rivals = ATTACKERS.map((kind) => ({ towers: [kind] }));
  return trial(map, wave, 200 + 60 * wave, rivals)[0].towers[0];
}

/** Gives nothing for a tie. */
export function bestSpeciality(map, wave, kind) {
  const rivals = [0, 1].map((choice) => ({ towers: [kind], choice }));
  const [best, other] = trial(map, wave, 3000, rivals);
  return best.share > other.share ? SPECIALITIES[kind][best.choice] : undefined;
}
