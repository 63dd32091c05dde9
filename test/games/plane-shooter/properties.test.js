import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Random } from '../../../src/engine/random.ts';
import { readReplay } from '../../../src/engine/replay/format.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { rules } from '../../../src/games/plane-shooter/rules/index.ts';
import { inField } from '../../../src/games/plane-shooter/rules/world.ts';
import { playOut, SEEDED, startRun } from '../../support/runs.js';

const POOLS = ['missiles', 'enemies', 'bullets', 'beams', 'pickups', 'gems'];

const anySettings = fc.record({
  seed: fc.string(),
  difficulty: fc.constantFrom('easy', 'normal', 'hard'),
  fireLevel: fc.constantFrom(1, 2, 6, 40),
  fireRate: fc.constantFrom(0.25, 1, 2),
  autoFire: fc.boolean(),
  enemyHealth: fc.constantFrom(0.1, 1, 3),
  enemySpeed: fc.constantFrom(0.25, 1, 3),
  spawnRate: fc.constantFrom(0.25, 1, 5),
  invincible: fc.boolean(),
});

function masher(seed) {
  const random = new Random(seed);
  return (run) => {
    if (random.chance(0.08)) run.send('move', random.whole(-30, 30), random.whole(-25, 30));
    if (random.chance(0.005)) run.send('bomb');
    if (random.chance(0.02)) run.send('turn', random.whole(-1, 1));
    if (random.chance(0.05)) run.send('aim', random.whole(-8, 8));
    if (random.chance(0.05)) run.send('fire', random.whole(0, 3));
  };
}

describe('under random input', () => {
  it('no pool leaks in 10 minutes, and nothing lives on outside the field', () => {
    const property = fc.property(anySettings, (settings) => {
      const run = startRun(rules, { ...settings, lives: 'unlimited', mode: 'endless' });
      const { world } = run;
      const mash = masher(settings.seed);
      const peaks = Object.fromEntries(POOLS.map((name) => [name, 0]));
      playOut(
        run,
        () => {
          mash(run);
          for (const name of POOLS) peaks[name] = Math.max(peaks[name], world[name].live.length);
          if (world.tick % 30) return;
          // A pickup that the ship drew upwards and missed flies on above the field, and falls back.
          const isNear = (thing) => inField(thing, 'choice' in thing && thing.y < 0 ? 300 : 130);
          for (const name of POOLS) assert.ok(world[name].live.every(isNear), name);
          assert.ok(world.enemies.live.every((enemy) => enemy === world.boss || enemy.age < 20));
        },
        600,
      );
      assert.equal(world.tick, 36_000);
      for (const name of POOLS) {
        assert.ok(peaks[name] < 1000, `${peaks[name]} ${name}`);
        // One volley can come and go within a tick.
        assert.ok(world[name].size <= peaks[name] + 79, name);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 4 });
  });

  it('the score equals the sum of its events, and the replay gives the same run', () => {
    let scored = 0;
    const property = fc.property(anySettings, (settings) => {
      const run = startRun(rules, { ...settings, lives: 9 });
      const { world } = run;
      const mash = masher(settings.seed);
      let sum = 0;
      while (!world.outcome && world.tick < 6000) {
        mash(run);
        run.step();
        for (const { kind, points } of world.happenings.splice(0)) if (kind === 'score') sum += points;
        assert.equal(world.score, sum);
      }
      const playback = new Playback(readReplay(run.replay(), [rules]));
      while (!playback.finished) playback.skip();
      const replayed = playback.run.world;
      assert.deepEqual([replayed.score, replayed.ship, replayed.lives], [sum, world.ship, world.lives]);
      scored += sum;
    });
    fc.assert(property, { ...SEEDED, numRuns: 20 });
    assert.ok(scored > 1000);
  });
});
