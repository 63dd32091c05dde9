import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { FIELD } from '../../../src/games/plane-shooter/rules/world.ts';
import { SEEDED } from '../../support/runs.js';
import { ofKind, openArena } from './arena.js';

const close = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-3, `${actual} is not ${expected}`);

describe('the ship', () => {
  it('moves, turns and fires along its heading, all at once', () => {
    const { run, world, ship, step } = openArena();
    run.send('move', -4, -2);
    run.send('turn', 1);
    step(29);
    run.send('fire', 1);
    step();
    close(ship.x, 150);
    close(ship.y, 480);
    close(ship.heading, 1.5);
    const [missile] = world.missiles.live;
    close(missile.stepX * 60, 1200 * Math.sin(1.5));
    close(missile.stepY * 60, -1200 * Math.cos(1.5));
  });

  it('stays in the field and under its top speed and turn, whatever it is sent', () => {
    const command = fc.tuple(fc.constantFrom('move', 'turn', 'aim'), fc.integer(), fc.integer());
    const property = fc.property(fc.array(fc.array(command), { minLength: 20 }), (ticks) => {
      const { run, ship, step } = openArena();
      for (const commands of [...ticks, ...Array(60).fill([])]) {
        const before = { ...ship };
        for (const [name, ...values] of commands) run.send(name, ...values);
        step();
        assert.ok(Math.hypot(ship.x - before.x, ship.y - before.y) <= 11.001);
        assert.ok(Math.cos(ship.heading - before.heading) >= Math.cos(0.0501));
        assert.ok(ship.x >= 16 && ship.x <= FIELD.width - 16 && ship.y >= 16 && ship.y <= FIELD.height - 16);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('straightens when let go near straight up, and keeps any other heading', () => {
    for (const [ticks, heading] of [
      [3, 0],
      [10, 0.5],
    ]) {
      const { run, ship, step } = openArena();
      run.send('turn', 1);
      step(ticks);
      run.send('turn', 0);
      step(20);
      close(ship.heading, heading);
    }
  });

  it('fires 2n - 1 missiles, 0.1 radian apart, at level n', () => {
    for (const fireLevel of [1, 3, 40]) {
      const { world, step } = openArena({ fireLevel, autoFire: true });
      step();
      assert.equal(world.missiles.live.length, 2 * fireLevel - 1);
      world.missiles.live.forEach((missile, index) =>
        close(missile.direction, -Math.PI / 2 + 0.1 * (index + 1 - fireLevel)),
      );
    }
  });

  it('fires as often as fire-rate says, and no faster for a hammered trigger', () => {
    const volleys = (settings) => ofKind(openArena(settings).step(600), 'fire').length;
    assert.equal(volleys({}), 0);
    assert.equal(volleys({ autoFire: true }), 65);
    assert.equal(volleys({ autoFire: true, fireRate: 2 }), 130);
    const { run, step } = openArena();
    for (let tick = 0; tick < 600; tick++) {
      run.send('fire', tick % 2);
      run.step();
    }
    assert.ok(ofKind(step(), 'fire').length <= 65);
  });

  it('loses its fan when hit, and returns after 1 s with a 5 s shield', () => {
    const { world, ship, step, give, shootAtShip } = openArena();
    give('fan');
    shootAtShip();
    while (!ship.away) step();
    assert.deepEqual([world.lives, ship.power], [2, 1]);
    assert.deepEqual(
      world.pickups.live.map(({ name }) => name),
      ['fan'],
    );
    assert.equal(ofKind(step(59), 'return').length, 0);
    assert.equal(ofKind(step(), 'return').length, 1);
    step(270);
    shootAtShip();
    step(30);
    assert.equal(world.lives, 2);
    shootAtShip();
    step(30);
    assert.equal(world.lives, 1);
  });

  it('ends the run with its last life, which unlimited lives never reach', () => {
    for (const [lives, outcome] of [
      [1, 'lost'],
      ['unlimited', undefined],
    ]) {
      const { world, step, shootAtShip } = openArena({ lives });
      shootAtShip();
      assert.equal(ofKind(step(30), 'crash').length, 1);
      assert.equal(world.outcome, outcome);
    }
  });

  it('is only grazed by a bullet through its wing', () => {
    const { world, step, shootAtShip } = openArena();
    shootAtShip(10);
    step(30);
    assert.deepEqual([world.lives, world.grazes], [3, 1]);
  });

  it('is hit by a bullet too fast to land on it', () => {
    const { world, step, shootAtShip } = openArena();
    shootAtShip(0, 1600);
    step(5);
    assert.equal(world.lives, 2);
  });
});

describe('pickups', () => {
  it('fall at 120 pixels a second and are freed below the field', () => {
    const { world, step, dummy, run } = openArena();
    for (let kill = 0; kill < 4; kill++) dummy(210, 200);
    run.send('fire', 1);
    while (!world.pickups.live.length) step();
    run.send('move', 20, 0);
    step(90);
    close(world.pickups.live[0].stepY * 60, 120);
    step(240);
    assert.equal(world.pickups.live.length, 0);
  });

  it('widen the fan and quicken the fire up to a limit, and then pay points', () => {
    const { world, ship, step, give } = openArena({ autoFire: true });
    for (let count = 0; count < 4; count++) ['fan', 'rapid'].forEach(give);
    assert.deepEqual([ship.power, ship.rapid, world.score], [4, 3, 20]);
    step();
    assert.equal(ofKind(step(600), 'fire').length, 100);
  });

  it('shield for 15 s', () => {
    const { ship, step, give } = openArena();
    give('shield');
    step(899);
    assert.equal(ship.shield, 1);
  });

  it('in the first edition set off a bomb at once, which scores nothing off the screen', () => {
    const { world, dummy, give, shootAtShip } = openArena({ edition: 1 });
    dummy(100, 100, { health: [5000] });
    const unseen = dummy(100, -20);
    shootAtShip(100);
    give('bomb');
    assert.deepEqual(world.enemies.live, [unseen]);
    assert.deepEqual([world.score, world.bullets.live.length], [1, 0]);
  });
});
