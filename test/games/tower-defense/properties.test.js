import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { readReplay } from '../../../src/engine/replay/format.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { DIFFICULTIES } from '../../../src/engine/settings.ts';
import { Stepper, TICK } from '../../../src/engine/time.ts';
import { rules } from '../../../src/games/tower-defense/rules/index.ts';
import { playOut, SEEDED, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';

const OPTIONS = { ...SEEDED, numRuns: 10 };

const setups = fc.record({
  seed: fc.string(),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  map: fc.constantFrom(...rules.settings.map.options),
  waves: fc.constantFrom(3, 16, 21),
  enemyHealth: fc.constantFrom(0.5, 1, 3),
  lives: fc.constant('unlimited'),
});

const whims = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(rules.commands)),
    fc.integer({ min: -1, max: 21 }),
    fc.integer({ min: -1, max: 12 }),
    fc.integer({ min: -1, max: 9 }),
  ),
  { minLength: 20, maxLength: 200, size: 'max' },
);

/** The bot, with a random command on top now and then. */
function erratic(commands) {
  const bot = createBot();
  return (run) => {
    bot(run);
    if (run.world.tick % 50) return;
    const [name, ...values] = commands[(run.world.tick / 50) % commands.length];
    run.send(name, ...values);
  };
}

/** Plays a run to its end, and shows `watch` every happening. */
function watchRun(setup, commands, watch) {
  const run = startRun(rules, setup);
  const player = erratic(commands);
  const { world } = run;
  while (!world.outcome) {
    player(run);
    run.step();
    watch(world.happenings.splice(0), world);
  }
  return world;
}

const summary = (world) => ({
  ...rules.stats(world),
  tick: world.tick,
  score: world.score,
  gold: world.gold,
});

describe('in any run', () => {
  it('gold is never negative and always adds up', () => {
    fc.assert(
      fc.property(setups, whims, (setup, commands) => {
        let ledger = startRun(rules, setup).world.gold;
        const ranks = new Map();
        watchRun(setup, commands, (happenings, { gold, balance }) => {
          for (const { kind, tower, enemy, skill, gold: paid = 0 } of happenings) {
            ledger += paid;
            if (kind === 'kill') ledger += enemy.breed.bounty;
            if (skill === 'gift') ledger += balance.skills.gift.strength;
            if (kind === 'build' || kind === 'upgrade') {
              ranks.set(tower, (ranks.get(tower) ?? -1) + 1);
              ledger -= (tower.design.levels[ranks.get(tower)] ?? tower.level).price;
            }
          }
          assert.ok(gold >= 0 && Number.isInteger(gold));
          assert.equal(gold, ledger);
        });
      }),
      OPTIONS,
    );
  });

  it('each enemy pays or leaks exactly once, and each wave pays once', () => {
    fc.assert(
      fc.property(setups, whims, (setup, commands) => {
        const ended = [];
        const cleared = [];
        const { tally } = watchRun(setup, commands, (happenings) => {
          for (const { kind, enemy, wave } of happenings) {
            if (kind === 'kill' || kind === 'leak') ended.push(enemy.id);
            if (kind === 'cleared') cleared.push(wave);
          }
        });
        assert.deepEqual([ended.length, new Set(ended).size], [tally.entered, tally.entered]);
        assert.deepEqual([cleared.length, new Set(cleared).size], [setup.waves, setup.waves]);
      }),
      OPTIONS,
    );
  });

  it('the replay gives the same result at 1× and at 4×', () => {
    fc.assert(
      fc.property(setups, whims, (setup, commands) => {
        const run = startRun(rules, setup);
        const played = summary(playOut(run, erratic(commands)));
        for (const pace of [1, 4]) {
          const playback = new Playback(readReplay(run.replay(), [rules]));
          const stepper = new Stepper();
          while (!playback.finished) stepper.advance(pace * TICK, () => (playback.skip(), true));
          assert.deepEqual(summary(playback.run.world), played);
        }
      }),
      { ...OPTIONS, numRuns: 5 },
    );
  });
});
