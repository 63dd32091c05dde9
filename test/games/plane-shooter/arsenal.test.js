import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { damage } from '../../../src/games/plane-shooter/rules/damage.ts';
import { drop } from '../../../src/games/plane-shooter/rules/pickups.ts';
import { ofKind, openArena } from './arena.js';

/** Which of the enemies at these places one volley of a weapon hurts. */
function hurtBy(weapon, places) {
  const { run, step, dummy, give } = openArena();
  give(weapon);
  const targets = places.map(([x, y]) => dummy(x, y, { health: [5000] }));
  run.send('fire', 1);
  step();
  run.send('fire', 0);
  step(90);
  return targets.map(({ health }) => health < 5000);
}

describe('weapons', () => {
  it('differ: the rail gun pierces a line, and only seekers find an enemy off to one side', () => {
    const line = [400, 340, 280, 220].map((y) => [210, y]);
    assert.deepEqual(hurtBy('rail', line), [true, true, true, true]);
    assert.equal(hurtBy('fan', line).at(-1), false);
    assert.deepEqual(
      ['fan', 'rail', 'seeker'].flatMap((weapon) => hurtBy(weapon, [[60, 330]])),
      [false, false, true],
    );
  });

  it('come as a choice of two, and taking one withdraws the other', () => {
    const { world, ship, step } = openArena();
    drop(world, 'weapon', { x: 210, y: 300 });
    const [own, other] = world.pickups.live;
    assert.equal(own.name, 'fan');
    Object.assign(ship, { x: other.x, y: other.y });
    step();
    assert.notEqual(ship.weapon.name, 'fan');
    assert.deepEqual([ship.power, world.pickups.live.length], [2, 0]);
  });

  it('are never changed by the pull that draws other pickups in', () => {
    const { world, ship, step } = openArena();
    drop(world, 'weapon', { x: 210, y: 300 });
    const [own, other] = world.pickups.live;
    ship.x = other.x + Math.sign(other.x - own.x) * 40;
    step(400);
    assert.deepEqual([ship.weapon.name, ship.power], ['fan', 1]);
  });
});

describe('bombs', () => {
  it('are kept, up to five', () => {
    const { world, ship, step, give } = openArena();
    for (let count = 0; count < 4; count++) give('bomb');
    assert.deepEqual([ship.bombs, world.score, ofKind(step(), 'bomb').length], [5, 10, 0]);
  });

  it('clear the field and save the ship, and score nothing that is off the screen', () => {
    const { run, world, ship, step, dummy, shootAtShip } = openArena();
    dummy(100, 100, { health: [5000] });
    const unseen = dummy(100, -20);
    shootAtShip(0, 2400);
    run.send('bomb');
    step();
    assert.deepEqual(world.enemies.live, [unseen]);
    assert.deepEqual([world.score, world.bullets.live.length, world.lives, ship.bombs], [1, 0, 3, 1]);
  });

  it('go off one at a time under a hammered key, until none is left', () => {
    const { run, ship, step } = openArena();
    const blasts = [];
    for (let tick = 0; tick < 400; tick++) {
      run.send('bomb');
      if (ofKind(step(), 'bomb').length) blasts.push(tick);
    }
    assert.deepEqual([blasts, ship.bombs], [[0, 91], 0]);
  });

  it('are all that a hit costs on easy, while the ship has any', () => {
    const { world, ship, step, shootAtShip } = openArena({ difficulty: 'easy' });
    shootAtShip();
    shootAtShip();
    assert.equal(ofKind(step(120), 'bomb').length, 1);
    assert.deepEqual([world.lives, ship.bombs], [5, 0]);
    shootAtShip();
    step(30);
    assert.deepEqual([world.lives, ship.bombs], [4, 1]);
  });
});

describe('gems', () => {
  it('fade where the fight was, unless the ship flies up to them', () => {
    for (const [thrust, taken] of [
      [0, 0],
      [-7, 1],
    ]) {
      const { run, world, step, dummy } = openArena();
      damage(world, dummy(210, 230), 1000);
      run.send('move', 0, thrust);
      step(310);
      assert.deepEqual([world.gemsTaken, world.score, world.gems.live.length], [taken, 1 + 3 * taken, 0]);
    }
  });

  it('make a bomb, 80 at a time', () => {
    const { world, ship, step, dummy } = openArena();
    damage(world, dummy(ship.x, ship.y, { gems: 79 }), 1000);
    step(30);
    assert.equal(ship.bombs, 2);
    damage(world, dummy(ship.x, ship.y), 1000);
    step(30);
    assert.equal(ship.bombs, 3);
  });
});
