import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { bosses } from '../../../src/games/plane-shooter/rules/edition-2/bosses.ts';
import { enemies } from '../../../src/games/plane-shooter/rules/edition-2/enemies.ts';
import { damage } from '../../../src/games/plane-shooter/rules/damage.ts';
import { sendWave } from '../../../src/games/plane-shooter/rules/formations.ts';
import { multiplierOf } from '../../../src/games/plane-shooter/rules/scoring.ts';
import { spawn } from '../../../src/games/plane-shooter/rules/spawning.ts';
import { launchMissile } from '../../../src/games/plane-shooter/rules/weapons.ts';
import { SEEDED } from '../../support/runs.js';
import { ofKind, openArena } from './arena.js';

describe('missiles', () => {
  it('never pass through a thin target, from any side or distance', () => {
    const aim = [
      fc.integer({ min: 60, max: 360 }),
      fc.integer({ min: 150, max: 400 }),
      fc.nat(628),
      fc.integer({ min: 10, max: 55 }),
    ];
    const property = fc.property(...aim, (x, y, hundredths, range) => {
      const { world, step, dummy } = openArena();
      const target = dummy(x, y, { radiusX: 0.5, radiusY: 0.5, health: [120] });
      const angle = hundredths / 100;
      launchMissile(world, x - range * Math.cos(angle), y - range * Math.sin(angle), angle);
      step(6);
      assert.equal(target.health, 70);
    });
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  });

  it('hit the nearer of two enemies, and miss one that they pass', () => {
    const { world, step, dummy } = openArena();
    const targets = [
      [100, 200],
      [100, 204],
      [100, 202],
      [121, 260],
    ].map(([x, y]) => dummy(x, y, { health: [100] }));
    launchMissile(world, 100, 310, -Math.PI / 2);
    step(20);
    assert.deepEqual(
      targets.map(({ health }) => health),
      [100, 50, 100, 100],
    );
  });

  it('are freed past every edge', () => {
    const { run, world, step } = openArena({ fireLevel: 40 });
    run.send('fire', 1);
    step();
    run.send('fire', 0);
    assert.equal(world.missiles.live.length, 79);
    step(40);
    assert.equal(world.missiles.live.length, 0);
  });
});

describe('enemies', () => {
  it('harden with the score and with enemy-health', () => {
    const healthAt = (score, enemyHealth) => {
      const { world } = openArena({ enemyHealth });
      world.score = score;
      return spawn(world, enemies.raider, 100).health;
    };
    assert.deepEqual(
      [0, 449, 450, 2000, 4500].map((score) => healthAt(score, 1)),
      [300, 300, 400, 550, 700],
    );
    assert.equal(healthAt(0, 2.5), 750);
  });

  it('all come into view and leave by themselves, in a time that enemy-speed sets', () => {
    for (const name of Object.keys(enemies)) {
      const [slow, fast] = [0.25, 3].map((enemySpeed) => {
        const { world, ship, step } = openArena({ enemySpeed, invincible: true });
        ship.away = Infinity;
        sendWave(world, [name, 3, 'slant', 0]);
        const seen = new Set();
        while (world.enemies.live.length && world.tick < 7200) {
          step();
          for (const enemy of world.enemies.live) if (enemy.y > 60) seen.add(enemy);
        }
        assert.deepEqual([seen.size, world.enemies.live.length], [3, 0], name);
        return world.tick;
      });
      assert.ok(slow > 4 * fast, name);
    }
  });

  it('hold their fire at point-blank range', () => {
    const shots = (gap) => {
      const { ship, step, dummy } = openArena({ invincible: true });
      ship.y = 300;
      dummy(ship.x, ship.y - gap, { phases: enemies.scout.phases });
      return ofKind(step(600), 'shot').length;
    };
    assert.equal(shots(100), 0);
    assert.ok(shots(140) > 0);
  });

  it('warn for a second where a beam will burn', () => {
    for (const [dodge, lives] of [
      [0, 2],
      [1, 3],
    ]) {
      const { run, world, step } = openArena();
      spawn(world, enemies.lancer, 100);
      while (!world.beams.live.length) step();
      run.send('move', dodge, 0);
      assert.equal(ofKind(step(58), 'crash').length, 0);
      step(30);
      assert.equal(world.lives, lives);
    }
  });
});

describe('bosses', () => {
  for (const breed of Object.values(bosses)) {
    it(`${breed.name} has three phases, and warns of each attack in each`, () => {
      const { world, step } = openArena({ invincible: true });
      const boss = (world.boss = spawn(world, breed, 210));
      boss.clock = -120;
      for (const [phase, attacks] of breed.phases.entries()) {
        assert.equal(boss.phase, phase);
        while (boss.attacks < attacks.length) {
          const made = boss.attacks;
          while (!ofKind(step(), 'warn').length);
          assert.ok(boss.clock < -40);
          let shots = 0;
          while (boss.attacks === made) shots += ofKind(step(), 'shot').length;
          assert.ok(shots > 0);
        }
        damage(world, boss, boss.fullHealth / 3 + 1);
      }
      assert.ok(boss.health <= 0);
    });
  }
});

describe('the combo', () => {
  function shootDown({ world, dummy }, count) {
    for (let kill = 0; kill < count; kill++) damage(world, dummy(30, 100), 1000);
  }

  it('multiplies points, up to 8 times', () => {
    const arena = openArena();
    shootDown(arena, 13);
    assert.equal(arena.world.score, 11 + 2 * 2);
    shootDown(arena, 200);
    assert.equal(multiplierOf(arena.world), 8);
  });

  it('keeps over an empty field, drops a step at a time beside an enemy, and is lost with the ship', () => {
    const arena = openArena();
    shootDown(arena, 40);
    arena.step(600);
    assert.equal(multiplierOf(arena.world), 4);
    arena.dummy(30, 100);
    arena.step(120);
    assert.equal(multiplierOf(arena.world), 3);
    arena.shootAtShip();
    arena.step(20);
    assert.equal(multiplierOf(arena.world), 1);
  });

  it('is joined by a bonus for a whole formation', () => {
    const { world, step } = openArena();
    sendWave(world, ['scout', 5, 'row', 0]);
    step(70);
    for (const enemy of world.enemies.live) damage(world, enemy, 1000);
    assert.equal(world.score, 5 + 10);
  });
});
