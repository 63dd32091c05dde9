import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../../src/engine/random.ts';
import { Controls } from '../../../src/games/plane-shooter/controls.ts';
import { rules } from '../../../src/games/plane-shooter/rules/index.ts';
import { playOut, startRun } from '../../support/runs.js';
import { ofKind, openArena } from './arena.js';

function holding(actions = [], axes = []) {
  return { has: (action) => actions.includes(action), axis: (index) => axes[index] ?? 0 };
}

function controlsOf(run) {
  return new Controls({ world: run.world, send: (...command) => run.send(...command) });
}

function openCockpit() {
  const arena = openArena();
  const controls = controlsOf(arena.run);
  return {
    ...arena,
    touch: (phase, x, y, more) => controls.point({ phase, x, y, touch: true, id: 1, ...more }),
    hold(ticks, actions, axes) {
      playOut(arena.run, () => controls.steer(holding(actions, axes)), ticks / 60);
      return [Math.round(arena.ship.x), Math.round(arena.ship.y)];
    },
  };
}

describe('the controls', () => {
  it('fly at 240 pixels a second across and 210 up under the keys, and stop with them', () => {
    const { hold } = openCockpit();
    assert.deepEqual(hold(30, ['left', 'up']), [90, 405]);
    assert.deepEqual(hold(30), [90, 405]);
    assert.deepEqual(hold(30, ['right', 'creep']), [150, 405]);
  });

  it('move with one stick, aim and fire with the other, and straighten when it is let go', () => {
    const { hold, ship, world } = openCockpit();
    assert.deepEqual(hold(60, ['right'], [0.5, 0, -1, 0]), [330, 510]);
    assert.ok(Math.abs(ship.heading + Math.PI / 2) < 1e-6);
    assert.ok(world.missiles.live.length > 0);
    hold(60);
    assert.ok(Math.abs(ship.heading) < 1e-6);
  });

  it('straighten the ship when both turns are held', () => {
    const { hold, ship } = openCockpit();
    hold(30, ['turnLeft']);
    hold(1, ['turnLeft', 'turnRight']);
    hold(40);
    assert.ok(Math.abs(ship.heading) < 1e-6);
  });

  it('move the ship as far as a drag goes, from anywhere, and fire meanwhile', () => {
    const { hold, touch, step } = openCockpit();
    touch('down', 50, 200);
    touch('move', 110, 170);
    touch('move', 0, 0, { id: 2 });
    const [x, y] = hold(30);
    assert.ok(Math.hypot(x - 270, y - 480) <= 1);
    assert.ok(ofKind(step(20), 'fire').length > 0);
    touch('cancel', 110, 170);
    touch('move', 300, 300);
    assert.deepEqual(hold(30), [x, y]);
    assert.equal(ofKind(step(20), 'fire').length, 0);
  });

  it('keep a drag going when a second finger comes and goes', () => {
    const { hold, touch } = openCockpit();
    touch('down', 50, 200);
    touch('down', 400, 100, { id: 2 });
    touch('up', 400, 100, { id: 2 });
    touch('move', 110, 200);
    assert.ok(Math.abs(hold(30)[0] - 270) <= 1);
  });

  it('set off a bomb with a second finger, and not with the first or a mouse', () => {
    const { touch, step } = openCockpit();
    touch('down', 50, 200);
    touch('down', 60, 200, { id: 3, touch: false });
    assert.equal(ofKind(step(), 'bomb').length, 0);
    touch('down', 400, 100, { id: 2 });
    assert.equal(ofKind(step(), 'bomb').length, 1);
  });

  it('bring the next ship out from under a finger that stayed down', () => {
    const { hold, touch, shootAtShip, world } = openCockpit();
    touch('down', 100, 100);
    touch('move', 210, 510);
    hold(30);
    shootAtShip();
    const [x, y] = hold(120);
    assert.equal(world.lives, 2);
    assert.ok(Math.hypot(x - 210, y - 446) <= 1);
  });

  it('move the ship out from under a finger, but not from under a mouse', () => {
    for (const [isTouch, y] of [
      [true, 446],
      [false, 510],
    ]) {
      const { hold, touch } = openCockpit();
      touch('down', 210, 510, { touch: isTouch });
      assert.ok(Math.abs(hold(30)[1] - y) <= 1);
    }
  });

  it('record ten minutes under a restless finger in less than 50 kB', (context) => {
    const random = new Random('finger');
    const fingers = {
      circling: (time) => [210 + 150 * Math.sin(time * 3), 400 + 120 * Math.cos(time * 2.3)],
      scrubbing: (time) => [210 + 60 * Math.sin(time * 19), 400 + 50 * Math.cos(time * 17)],
      jumping: () => [random.between(0, 420), random.between(0, 600)],
    };
    for (const [name, finger] of Object.entries(fingers)) {
      const run = startRun(rules, { mode: 'endless', invincible: true });
      const controls = controlsOf(run);
      const world = playOut(
        run,
        ({ world: { tick } }) => {
          const [x, y] = finger(tick / 60).map((value) => value + random.between(-2, 2));
          controls.point({ phase: tick ? 'move' : 'down', x, y, touch: true, id: 1 });
          controls.steer(holding());
        },
        600,
      );
      const { length } = run.replay();
      context.diagnostic(`${name}: ${length} characters`);
      assert.equal(world.tick, 36_000);
      assert.ok(length > 10_000 && length < 50_000, `${name}: ${length}`);
    }
  });
});
