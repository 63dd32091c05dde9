import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { distance } from '../../../src/engine/geometry.ts';
import { conflictIn } from '../../../src/engine/conflicts.ts';
import { read } from '../../../src/engine/settings.ts';
import { hurt } from '../../../src/games/tower-defense/rules/enemies.ts';
import { rules } from '../../../src/games/tower-defense/rules/index.ts';
import { AIMS, SKILLS, TOWER_KINDS } from '../../../src/games/tower-defense/rules/kinds.ts';
import { pickTargets } from '../../../src/games/tower-defense/rules/targeting.ts';
import { canCall } from '../../../src/games/tower-defense/rules/waves.ts';
import { playOut, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';
import { lost, range, wait } from './range.js';

describe('building', () => {
  it('charges the price, upgrades twice and sells for half', () => {
    const { run, world } = range('arrow');
    assert.deepEqual(
      [1, 2, 3].map(() => run.send('upgrade', 2, 4)),
      [true, true, false],
    );
    assert.equal(world.gold, 10000 - 260);
    assert.ok(run.send('sell', 2, 4));
    assert.deepEqual([world.gold, world.towers], [10000 - 130, []]);
  });

  it('refuses whatever a player could not do', () => {
    const { run, world } = range('arrow', { gold: 110, towers: 'arrow cannon' });
    const scenery = world.board.terrain.indexOf('scenery');
    for (const command of [
      ['build', 2, 4, 0],
      ['build', 2, 5, 0],
      ['build', scenery % 21, Math.floor(scenery / 21), 0],
      ['build', 22, 3, 0],
      ['build', 1, 4, 1],
      ['build', 1, 4, -1],
      ['upgrade', 2, 4],
      ['sell', 1, 4],
      ['aim', 2, 4, 4],
      ['cast', 3],
      ['cast', SKILLS.indexOf('meteor')],
      ['collect'],
    ]) {
      assert.equal(run.send(...command), false, command.join());
    }
    assert.equal(world.gold, 60);
    assert.equal(range(undefined, { towers: 'arrow' }).run.send('build', 1, 4, 1), false);
  });

  it('reads the towers on offer as people type them', () => {
    assert.equal(read(rules.settings.towers, ' Frost,ARROW; arrow '), 'arrow frost');
    assert.throws(() => read(rules.settings.towers, 'arrow laser'), /no tower called "laser"/);
  });

  it('refuses gold that cannot buy the first tower', () => {
    const conflictOf = (given) => conflictIn(rules, 'hard', given);
    assert.match(conflictOf({ gold: 100, towers: 'prism' }).message, /prism, needs 140/);
    assert.equal(conflictOf({ gold: 50 }), undefined);
    for (const towers of TOWER_KINDS) assert.equal(conflictOf({ towers }), undefined);
  });
});

describe('towers', () => {
  it('aim at the first, last, closest or strongest enemy in range', () => {
    const { world, tower, add } = range('arrow');
    const wanted = [add('slime', 190), add('slime', 10), add('slime', 100), add('troll', 50)];
    add('dragon', 600);
    const chosen = AIMS.map((aim) => pickTargets(world, { ...tower, aim })[0].id);
    assert.deepEqual(
      chosen,
      wanted.map(({ id }) => id),
    );
  });

  for (const kind of TOWER_KINDS.filter((each) => each !== 'drum' && each !== 'mint')) {
    it(`${kind} hits a running hare`, () => {
      const { run, add } = range(kind, { enemySpeed: 1.5 });
      const hare = add('hare', 30);
      wait(run, 1.2);
      assert.ok(lost(hare) > 0);
    });
  }

  it('spark strikes the three in front', () => {
    const { run, stand } = range('spark');
    const enemies = [60, 120, 80, 140, 100].map((walked) => stand('slime', walked));
    run.step();
    assert.deepEqual(enemies.map(lost), [0, 15, 0, 15, 15]);
  });

  it('cannon hurts a crowd, but not what flies', () => {
    const { run, stand } = range('cannon');
    const enemies = [stand('slime', 130), stand('slime', 100), stand('bat', 110), stand('slime', 20)];
    wait(run, 1);
    assert.deepEqual(enemies.map(lost), [26, 26, 0, 0]);
  });

  it('lance pierces, and blade hits on the way out and back', () => {
    for (const [kind, damage] of [
      ['lance', 32],
      ['blade', 32],
    ]) {
      const { run, stand } = range(kind);
      const enemies = [stand('slime'), stand('slime')];
      wait(run, 1.2);
      assert.deepEqual(enemies.map(lost), [damage, damage]);
    }
  });

  it('blade finishes the weak, but not a boss', () => {
    const { run, stand } = range('blade');
    const enemies = [stand('slime'), stand('king')];
    for (const enemy of enemies) enemy.health *= 0.14;
    wait(run, 1);
    assert.deepEqual(
      enemies.map(({ gone }) => gone),
      [true, false],
    );
  });

  it('frost slows all but a yeti', () => {
    const { run, add } = range('frost', { invincible: true });
    const [slime, yeti] = [add('slime', 50), add('yeti', 50)];
    wait(run, 2);
    assert.ok(slime.walked - 50 < 2 * slime.breed.speed * 0.75);
    assert.equal(Math.round(yeti.walked - 50), 2 * yeti.breed.speed);
  });

  it('prism builds up to four times its damage', () => {
    const { run, stand } = range('prism');
    const slime = stand('slime');
    run.step();
    assert.equal(lost(slime), 5);
    wait(run, 4);
    slime.health = slime.fullHealth;
    wait(run, 0.2);
    assert.equal(lost(slime), 20);
  });

  it('venom stacks, and stops a troll from mending', () => {
    const { run, add } = range('venom', { enemySpeed: 0.25 });
    const [poisoned, spared] = [add('troll', 50), add('troll', 700)];
    poisoned.health /= 2;
    spared.health /= 2;
    wait(run, 12);
    assert.equal(poisoned.doses, 6);
    assert.ok(poisoned.health < poisoned.fullHealth / 2);
    assert.equal(spared.health, spared.fullHealth);
  });

  it('armour softens steel, a ward softens magic, and neither softens a sniper', () => {
    const harm = (kind, enemyKind) => {
      const { run, stand } = range(kind);
      const enemy = stand(enemyKind);
      wait(run, 0.3);
      return lost(enemy);
    };
    const share = (kind, enemyKind) => (harm(kind, enemyKind) / harm(kind, 'slime')).toFixed(1);
    assert.deepEqual(
      ['arrow', 'spark', 'sniper'].map((kind) => [share(kind, 'beetle'), share(kind, 'ghost')]),
      [
        ['0.3', '1.0'],
        ['1.0', '0.2'],
        ['1.0', '1.0'],
      ],
    );
  });
});

describe('enemies', () => {
  it('walk round corners without a jump', () => {
    const { run, add } = range(undefined, { path: '0,5 R1 D1 R1 U2 L1' });
    const hare = add('hare', 0);
    while (!hare.gone) {
      run.step();
      assert.ok(distance(hare, { x: hare.previousX, y: hare.previousY }) < 1.9);
    }
    assert.deepEqual([hare.x, hare.y, run.world.lives], [75, 225, 9]);
  });

  it('a witch summons a limited brood', () => {
    const { run, world, add } = range(undefined, { enemySpeed: 0.25 });
    add('witch');
    wait(run, 35);
    assert.equal(world.enemies.filter(({ breed }) => breed.kind === 'mite').length, 15);
  });

  it('a shroom heals those near it', () => {
    const { run, world, add, stand } = range(undefined, { enemySpeed: 0.25 });
    add('shroom');
    const patients = [stand('slime', 120), stand('slime', 500)];
    for (const patient of patients) hurt(world, patient, patient.health - 1, 'pure');
    wait(run, 3);
    assert.deepEqual(
      patients.map(({ health }) => health > 1),
      [true, false],
    );
  });

  it('a yeti freezes a tower for a while', () => {
    const { run, tower, add } = range('arrow', { enemySpeed: 0.25 });
    add('yeti', 50);
    wait(run, 7.9);
    assert.ok(tower.firedAt <= 300);
    wait(run, 1);
    assert.ok(tower.firedAt >= 480);
  });

  it('robots shoot a tower down, which pays as a sale does', () => {
    const { run, world, add } = range('arrow', { enemySpeed: 0.25 });
    add('robot', 50);
    add('robot', 50);
    wait(run, 12);
    assert.deepEqual([world.towers, world.gold], [[], 10000 - 25]);
  });

  it('a bomber destroys a tower unless a stun puts out its fuse', () => {
    for (const stuns of [false, true]) {
      const { run, world, add } = range('arrow', { enemySpeed: 0.25 });
      const bomber = add('bomber', 0);
      wait(run, 6);
      assert.equal(bomber.victim, world.towers[0]);
      if (stuns) run.send('cast', SKILLS.indexOf('stun'));
      wait(run, 10);
      assert.equal(world.towers.length, stuns ? 1 : 0);
    }
  });
});

describe('waves', () => {
  it('the first waits to be called, and the next come by themselves', () => {
    const run = startRun(rules, { lives: 'unlimited' });
    assert.equal(wait(run, 100).tally.entered, 0);
    run.send('call');
    assert.equal(run.send('call'), false);
    assert.equal(wait(run, 32).level, 2);
  });

  it('pay more the earlier they are called', () => {
    const bonusAfter = (seconds) => {
      const run = startRun(rules);
      run.send('call');
      while (!canCall(run.world)) run.step();
      const { gold } = wait(run, seconds);
      run.send('call');
      return run.world.gold - gold;
    };
    assert.equal(bonusAfter(0) - bonusAfter(10), 15);
  });

  it('end in a win with stars for the lives that are left', () => {
    const size = startRun(rules).world.coming.slime;
    const starsWith = (lives, towers) =>
      rules.stats(playOut(startRun(rules, { waves: 1, lives }), createBot({ towers, skills: false }))).stars;
    assert.deepEqual(
      [starsWith(size, []), starsWith(size + 1, []), starsWith(2 * size, []), starsWith(size)],
      [0, 1, 2, 3],
    );
  });

  it('go on past the script in endless mode, until the base falls', () => {
    const world = playOut(startRun(rules, { mode: 'endless', waves: 2 }), createBot());
    assert.equal(world.outcome, 'lost');
    assert.ok(world.wave > 25);
  });

  it('never harm an invincible base', () => {
    const world = playOut(startRun(rules, { invincible: true, waves: 3 }), createBot({ towers: [] }));
    assert.deepEqual([world.outcome, world.lives], ['won', 10]);
  });
});

describe('skills and coins', () => {
  it('a skill works once in each cooldown', () => {
    const { run, stand } = range();
    const enemies = [stand('beetle', 10), stand('ghost', 900)];
    const cast = () => run.send('cast', SKILLS.indexOf('meteor'));
    assert.ok(cast());
    assert.ok(enemies.every((enemy) => lost(enemy) > 0));
    wait(run, 74.9);
    assert.equal(cast(), false);
    wait(run, 0.1);
    assert.ok(cast());
  });

  it('a coin pays once, and leaves if it is not collected', () => {
    const { run, world } = range();
    while (!world.coin) run.step();
    assert.deepEqual([run.send('collect'), run.send('collect'), world.gold], [true, false, 10020]);
    while (!world.coin) run.step();
    assert.equal(wait(run, 10).coin, undefined);
  });
});
