import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { balanceOf } from '../../../src/engine/rules.ts';
import { groupsOf } from '../../../src/games/tower-defense/rules/balance.ts';
import { hurt } from '../../../src/games/tower-defense/rules/enemies.ts';
import { TILES } from '../../../src/games/tower-defense/rules/grid.ts';
import { rules } from '../../../src/games/tower-defense/rules/index.ts';
import { ENEMY_KINDS, MAP_NAMES, TOWER_KINDS } from '../../../src/games/tower-defense/rules/kinds.ts';
import { startRun } from '../../support/runs.js';
import { lost, range, wait } from './range.js';

/** What a tower takes from one enemy that stands beside it for a while. */
function harmBy(name, enemyKind, seconds = 3) {
  const { run, stand } = range(name, { invincible: true });
  const enemy = stand(enemyKind);
  wait(run, seconds);
  return lost(enemy);
}

/** Ends the calm, so that the landscape's weather sets in. */
function inWeather(name, map, given) {
  const scene = range(name, { map, ...given });
  scene.world.weatherAt = 1;
  wait(scene.run, 0.1);
  assert.ok(scene.world.weather);
  return scene;
}

describe('the roster', () => {
  const balance = balanceOf(rules);

  it('gives each landscape waves, a boss and weather of its own, and every enemy a wave', () => {
    const breedsOf = ({ waves }) =>
      waves.flatMap((wave) => groupsOf(balance, wave).map(({ breed }) => breed));
    const bosses = balance.lands.map((land) => [...new Set(breedsOf(land).filter(({ boss }) => boss))]);
    assert.deepEqual(
      bosses.map((own) => own.map(({ kind }) => kind)),
      [['king'], ['wyrm'], ['golem'], ['dragon']],
    );
    assert.equal(new Set(balance.lands.map(({ weather }) => weather.kind)).size, 4);
    assert.deepEqual(new Set(balance.lands.flatMap(breedsOf).map(({ kind }) => kind)), new Set(ENEMY_KINDS));
  });

  it('stays out of the first edition', () => {
    const { run, world } = range('arrow', { edition: 1 });
    while (run.send('upgrade', 2, 4));
    assert.equal(run.send('specialise', 2, 4, 0), false);
    assert.equal(run.send('build', 1, 4, TOWER_KINDS.indexOf('quake')), false);
    assert.equal(world.offer.length, 9);
  });

  it('can gain a map in any landscape, which moves no other map', () => {
    const [first, ...others] = balance.lands;
    const lands = [{ ...first, maps: { ...first.maps, pasture: first.maps.brook } }, ...others];
    const later = { ...rules, editions: [...rules.editions, { balance: { ...balance, lands } }] };
    const landscapes = (edition) =>
      MAP_NAMES.map((map) => startRun(later, { map, edition }).world.board.land.landscape);
    const released = ['meadow', 'desert', 'snow', 'volcano'].flatMap((landscape) => Array(5).fill(landscape));
    for (const edition of [1, later.editions.length]) assert.deepEqual(landscapes(edition), released);
  });
});

describe('a speciality', () => {
  it('is one of two, after the last level, and is for good', () => {
    const { run, tower } = range('arrow');
    assert.equal(run.send('specialise', 2, 4, 0), false);
    while (run.send('upgrade', 2, 4));
    assert.deepEqual(
      [2, -1, 1, 0].map((choice) => run.send('specialise', 2, 4, choice)),
      [false, false, true, false],
    );
    assert.equal(tower.level.speciality, 'volley');
  });

  it('flak hits fliers hard, and a slayer bosses', () => {
    assert.equal(harmBy('mortar', 'bat'), 0);
    assert.equal(harmBy('flak', 'bat'), 2.5 * harmBy('flak', 'slime'));
    assert.equal(harmBy('slayer', 'king'), 2.5 * harmBy('slayer', 'slime'));
  });

  it('magma ignores armour, and acid takes it away', () => {
    assert.equal(harmBy('magma', 'beetle'), harmBy('magma', 'slime'));
    assert.equal(harmBy('acid', 'ghost'), harmBy('acid', 'slime'));
  });

  it("a spotter's target takes more from everything", () => {
    const { run, world, stand } = range('spotter');
    const slime = stand('slime');
    run.step();
    const before = slime.health;
    hurt(world, slime, 100, 'steel');
    assert.equal(Math.round(before - slime.health), 135);
  });

  for (const name of ['ram', 'deepfreeze']) {
    it(`${name} holds an enemy up, but never for good`, () => {
      const { run, add } = range(name);
      const slime = add('slime', 50, 1e6);
      wait(run, 4);
      assert.ok(slime.walked < 50 + 3.2 * slime.breed.speed);
      wait(run, 60);
      assert.ok(slime.gone);
    });
  }
});

describe('support', () => {
  it('a drum hastens the towers beside it until it is sold, and two do no more than one', () => {
    const { run, tower, build } = range('arrow');
    build('drum', 1, 4);
    build('drum', 3, 4);
    assert.equal(tower.reload, tower.level.reload / 1.15);
    for (const column of [1, 3]) run.send('sell', column, 4);
    assert.equal(tower.reload, tower.level.reload);
  });

  it('an aegis keeps a bomber off', () => {
    const { run, world, add, build } = range('arrow', { enemySpeed: 0.25 });
    build('aegis', 1, 4);
    add('bomber', 0);
    wait(run, 15);
    assert.equal(world.towers.length, 2);
  });

  it('a mint pays with each wave, and a bank adds interest up to a limit', () => {
    const paid = (name, gold) => {
      const { run, world } = range(name);
      Object.assign(world, { gold, waveAt: world.tick });
      run.send('call');
      return world.gold - gold;
    };
    assert.deepEqual([paid('mint', 100), paid('bank', 100), paid('bank', 9000)], [12, 75, 130]);
  });

  it('a toll is paid once, and only for a kill in its range', () => {
    const { world, add, build } = range('toll');
    build('toll', 1, 4);
    const paid = (walked) => {
      const { gold } = world;
      hurt(world, add('beetle', walked), Infinity, 'pure');
      return world.gold - gold;
    };
    assert.deepEqual([paid(100), paid(800)], [16, 10]);
  });
});

describe('the new enemies', () => {
  it('a blob splits in two', () => {
    const { run, world, add } = range();
    hurt(world, add('blob'), Infinity, 'pure');
    run.step();
    assert.deepEqual(
      world.enemies.map(({ breed }) => breed.kind),
      ['slime', 'slime'],
    );
  });

  it('only a quake reaches a mole underground', () => {
    const harmed = (name) => {
      const { run, stand } = range(name);
      const mole = Object.assign(stand('mole'), { buriedUntil: Infinity });
      wait(run, 2);
      return lost(mole) > 0;
    };
    assert.deepEqual(TOWER_KINDS.filter(harmed), ['quake']);
  });

  it('a turtle shields those near it, and a shield goes before health', () => {
    const { run, world, add, stand } = range(undefined, { enemySpeed: 0.25 });
    const enemies = [add('turtle'), stand('slime', 150), stand('slime', 600)];
    wait(run, 5.1);
    for (const enemy of enemies) hurt(world, enemy, 10, 'pure');
    assert.deepEqual(enemies.map(lost), [10, 0, 10]);
  });

  it('a hurt wolf sprints', () => {
    const { run, add } = range();
    const [well, wounded] = [add('wolf', 0), add('wolf', 0)];
    wounded.health *= 0.4;
    wait(run, 2);
    assert.equal((wounded.walked / well.walked).toFixed(1), '1.9');
  });

  it('an imp blinks ahead, but walks the last stretch', () => {
    const { run, add } = range(undefined, { enemySpeed: 0.25 });
    const [early, late] = [add('imp', 0), add('imp', 800)];
    wait(run, 5);
    assert.deepEqual([early.walked, late.walked - 800].map(Math.round), [185, 75]);
  });
});

describe('weather', () => {
  it('rain slows those on foot', () => {
    const { run, add } = inWeather(undefined, 'meadow');
    const enemies = [add('slime', 0), add('bat', 0)];
    wait(run, 1);
    assert.deepEqual(
      enemies.map(({ walked, breed }) => (walked / breed.speed).toFixed(1)),
      ['0.7', '1.0'],
    );
  });

  it('a sandstorm shortens ranges while it lasts', () => {
    const { run, tower } = inWeather('arrow', 'dunes');
    assert.equal(tower.range, 0.8 * tower.level.range);
    wait(run, 12);
    assert.equal(tower.range, tower.level.range);
  });

  it('snowfall slows a tower that stands alone', () => {
    const { tower, build } = inWeather('arrow', 'slalom');
    assert.ok(tower.reload > tower.level.reload);
    build('arrow', 3, 4);
    assert.equal(tower.reload, tower.level.reload);
  });

  it('an eruption hits both enemies and towers', () => {
    const { run, tower, stand } = inWeather('mint', 'embers', { path: '1,5 R2' });
    const slime = stand('slime', 50);
    wait(run, 1);
    assert.ok(lost(slime) > 0 && tower.health < 100);
  });
});

describe("the seed's tiles", () => {
  it('block a tower, or lengthen its range, or add to its damage', () => {
    const run = startRun(rules, { gold: 1000 });
    const { board, towers } = run.world;
    const built = ['boulder', 'hill', 'rune'].map((wanted) => {
      const { column, row } = TILES[[...board.features].find(([, feature]) => feature === wanted)[0]];
      return run.send('build', column, row, 0) && [towers.at(-1).range, towers.at(-1).might];
    });
    assert.deepEqual(built, [false, [150, 1], [120, 1.3]]);
  });
});
