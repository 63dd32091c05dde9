import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fenceEnd } from '../../../src/games/plane-shooter/rules/collisions.ts';
import { damage } from '../../../src/games/plane-shooter/rules/damage.ts';
import { sendWave } from '../../../src/games/plane-shooter/rules/formations.ts';
import { openArena } from './arena.js';

/** An arena in which the leader of a wave has come this far down. */
function facing(wave, depth, settings) {
  const arena = openArena(settings);
  sendWave(arena.world, wave);
  const [leader] = arena.world.enemies.live;
  while (leader.y < depth) arena.step();
  return { ...arena, leader };
}

describe('set pieces', () => {
  it('split a meteor in two', () => {
    const { world, step, leader } = facing(['meteor', 1, 'row', 0], 200);
    damage(world, leader, leader.health);
    step();
    assert.deepEqual(
      world.enemies.live.map(({ breed }) => breed.name),
      ['rubble', 'rubble'],
    );
  });

  it('blow up the whole of a serpent with its head', () => {
    const { world, step, leader } = facing(['segment', 12, 'file', 0], 250, { invincible: true });
    damage(world, leader, leader.health);
    step(120);
    assert.deepEqual([leader.breed.name, world.kills, world.enemies.live.length], ['serpent', 12, 0]);
  });

  it('take a ship at a fence, unless it is in the gap or has broken an end', () => {
    const livesAfter = (prepare) => {
      const arena = facing(['pylon', 2, 'gates', 0], 300);
      const left = arena.world.enemies.live.find(fenceEnd);
      arena.ship.x = (left.x + fenceEnd(left).x) / 2;
      prepare(arena);
      arena.step(150);
      return arena.world.lives;
    };
    assert.equal(
      livesAfter(() => {}),
      2,
    );
    assert.equal(
      livesAfter(({ ship }) => (ship.x = ship.x < 210 ? 390 : 30)),
      3,
    );
    assert.equal(
      livesAfter(({ world, leader }) => damage(world, leader, leader.health)),
      3,
    );
  });

  it('draw the ship towards a vortex, more slowly than keys fly it away', () => {
    const { run, ship, step } = facing(['vortex', 1, 'row', 0], 100, { invincible: true });
    const from = ship.y;
    step(60);
    assert.ok(ship.y < from - 60);
    run.send('move', 0, 7);
    step(60);
    assert.ok(ship.y > from);
  });
});

describe('a crowded field', () => {
  it('costs a volley no more than in step with the enemies in its way', () => {
    const triesAmong = (count) => {
      const { run, world, step, dummy } = openArena({ fireLevel: 10, invincible: true });
      for (let index = 0; index < count; index++)
        dummy(150 + (index % 121), 300 + (index % 37), { health: [1e9] });
      run.send('fire', 1);
      let tries = 0;
      for (let tick = 0; tick < 60; tick++, step()) tries += world.tries;
      return tries;
    };
    const [few, many] = [200, 2000].map(triesAmong);
    assert.ok(few > 0 && many <= 12 * few, `${few}, ${many}`);
  });
});
