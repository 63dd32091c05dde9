import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { times } from '../../../src/engine/lists.ts';
import { readReplay } from '../../../src/engine/replay/format.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { resolveSettings } from '../../../src/engine/rules.ts';
import { DIFFICULTIES } from '../../../src/engine/settings.ts';
import { rules } from '../../../src/games/flappy-bird/rules/index.ts';
import { openingY } from '../../../src/games/flappy-bird/rules/motion.ts';
import { playOut, startRun } from '../../support/runs.js';
import { createBot } from './bot.js';

const idle = () => {};

function near(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);
}

function flying(given) {
  const run = startRun(rules, given);
  run.send('flap');
  return run;
}

/** Every pipe of a flight, as it was at each tick. */
function survey(given) {
  const sightings = [];
  playOut(flying({ ...given, invincible: true, obstacles: false }), ({ world }) => {
    for (const pipe of world.gates) {
      const y = openingY(world, pipe, world.distance);
      (sightings[pipe.index] ??= []).push({ left: pipe.x - world.distance, y });
    }
  });
  return sightings.slice(0, given.targetScore);
}

/** Whether a bird survives being `across` from a pipe's left edge and `down` from its lower lip. */
function survives(across, down, given) {
  const run = flying({ difficulty: 'hard', ...given });
  const { bird, gates, settings } = run.world;
  Object.assign(gates[0], { x: bird.x - across + settings.pipeSpeed / 60, restY: 200 });
  Object.assign(bird, { y: 200 + settings.gap / 2 + down, fallSpeed: -settings.gravity / 60 });
  run.step();
  return !run.world.outcome;
}

describe('the bird', () => {
  it('hovers 100 pixels from the left, and nothing comes, until the first flap', () => {
    const { bird, distance, outcome } = playOut(startRun(rules), idle, 30);
    assert.deepEqual([bird.x, bird.y, distance, outcome], [100, 220, 0, undefined]);
  });

  it('on hard, flaps at 417 pixels a second against a gravity of 1736, and falls at no more than 250', () => {
    const run = flying({ difficulty: 'hard' });
    const { bird } = run.world;
    const speeds = times(40, () => (run.step(), 60 * (bird.y - bird.previousY)));
    near(speeds[0], -417 + 1736 / 60);
    near(speeds[1] - speeds[0], 1736 / 60);
    near(Math.max(...speeds), 250);
  });

  it('obeys gravity and flap-speed', () => {
    const run = flying({ gravity: 600, flapSpeed: 200 });
    run.step();
    near(run.world.bird.fallSpeed, -190);
  });

  it('counts two presses in one tick as one flap', () => {
    const run = flying();
    assert.equal(run.send('flap'), false);
    assert.equal(run.world.flaps, 1);
  });

  it('bounces off the ceiling', () => {
    const run = flying();
    const { bird, happenings } = run.world;
    while (happenings.at(-1).kind === 'flap') {
      run.send('flap');
      run.step();
    }
    assert.deepEqual([happenings.at(-1).kind, bird.y, run.world.outcome], ['bump', 15, undefined]);
    assert.ok(bird.fallSpeed > 100);
  });

  it('dies on the ground', () => {
    const { outcome, bird, happenings } = playOut(flying(), idle);
    assert.deepEqual([outcome, bird.y + 15, happenings.at(-1).kind], ['lost', 424, 'crash']);
  });

  it('cannot fly over a pipe', () => {
    const { outcome, score, bird } = playOut(flying(), (run) => run.send('flap'));
    assert.deepEqual([outcome, score, bird.y], ['lost', 0, 15]);
  });

  it('is hit on its drawn body, an oval of 40 by 30, and not at the corners around that', () => {
    assert.deepEqual([survives(31, -15.5), survives(31, -14.5)], [true, false]);
    assert.deepEqual([survives(-20.5, 10), survives(-19.5, 10)], [true, false]);
    assert.deepEqual([survives(-15, -11.5), survives(-13, -10)], [true, false]);
  });

  it("may come closer to a pipe's body than to its cap", () => {
    assert.deepEqual([survives(-16.5, 60), survives(-15.5, 60)], [true, false]);
  });

  it('is as large as hitbox says', () => {
    assert.deepEqual([survives(31, -8, { hitbox: 0.5 }), survives(31, -7, { hitbox: 0.5 })], [true, false]);
    assert.equal(survives(31, -22, { hitbox: 1.5 }), false);
  });

  it('scores and never dies when invincible', () => {
    const { outcome, score } = playOut(flying({ invincible: true }), idle, 60);
    assert.equal(outcome, undefined);
    assert.ok(score > 30);
  });
});

describe('the pipes', () => {
  for (const [given, speed, spacing] of [
    [{ difficulty: 'hard' }, 250, 180],
    [{ pipeSpeed: 90, pipeSpacing: 300 }, 90, 300],
  ]) {
    it(`come at ${speed} pixels a second, one every ${spacing}`, () => {
      const { distance, gates } = playOut(flying({ ...given, invincible: true }), idle, 20);
      const places = gates.map(({ x, width }) => x + width / 2).sort((a, b) => a - b);
      near(distance, 20 * speed);
      places.slice(1).forEach((x, index) => near(x - places[index], spacing));
    });
  }

  it('have a gap of 122 on hard, or what gap says', () => {
    assert.deepEqual([survives(31, -122 + 15.5), survives(31, -122 + 14.5)], [true, false]);
    const wide = { gap: 200 };
    assert.deepEqual([survives(31, -200 + 15.5, wide), survives(31, -200 + 14.5, wide)], [true, false]);
  });

  it('come and go out of sight, and never pile up', () => {
    const run = flying({ invincible: true });
    const { length } = run.world.gates;
    playOut(run, idle, 60);
    assert.equal(run.world.gates.filter(({ index }) => index > 30).length, length);
    assert.equal(run.world.gates.length, length);
    for (const sightings of survey({ targetScore: 30 }).slice(0, -1)) {
      assert.ok(sightings[0].left > 343 && sightings.at(-1).left < -62);
    }
  });

  for (const difficulty of DIFFICULTIES) {
    it(`open high and low on ${difficulty}, with both caps always on the field`, () => {
      const heights = survey({ difficulty, targetScore: 200 }).flatMap((seen) => seen.map(({ y }) => y));
      const half = resolveSettings(rules, difficulty).gap / 2;
      const [highest, lowest] = [
        heights.reduce((a, b) => Math.min(a, b)),
        heights.reduce((a, b) => Math.max(a, b)),
      ];
      assert.ok(highest - half >= 44 && lowest + half <= 424 - 44);
      assert.ok(lowest - highest > 140);
    });
  }

  it('drift from the third level on, but keep still while the bird is in them', () => {
    const moves = (sightings) => new Set(sightings.map(({ y }) => y)).size > 1;
    const pipes = survey({ targetScore: 60 });
    assert.ok(!pipes.slice(0, 20).some(moves));
    assert.ok(pipes.slice(20).filter(moves).length > 15);
    assert.ok(!pipes.some((seen) => moves(seen.filter(({ left }) => left < 120 && left + 62 > 80))));
  });

  it('depend on the seed, and not on how the bird flies', () => {
    const openings = (seed, bot) =>
      playOut(flying({ seed, invincible: true, targetScore: 30 }), bot).gates.map(({ restY }) => restY);
    assert.deepEqual(openings('a', idle), openings('a', createBot()));
    assert.notDeepEqual(openings('a', idle), openings('b', idle));
  });
});

describe('a flight', () => {
  it('scores 1 as each pipe passes the bird', () => {
    const bot = createBot();
    const run = startRun(rules, { targetScore: 25, obstacles: false });
    const [{ x: first }] = run.world.gates;
    playOut(run, ({ world }) => {
      const passed = (world.distance + 100 - 62 - first) / world.settings.pipeSpacing;
      assert.equal(world.score, Math.max(0, Math.ceil(passed)));
      bot(run);
    });
    assert.equal(run.world.score, 25);
  });

  it('is won at the target score, with a level and a medal for each ten pipes', () => {
    const ends = [9, 10, 19, 20, 30, 40, 50].map((targetScore) => {
      const world = playOut(startRun(rules, { targetScore }), createBot());
      assert.deepEqual([world.outcome, world.score], ['won', targetScore]);
      return `${world.level}:${rules.stats(world).medal}`;
    });
    assert.deepEqual(ends, ['1:0', '2:1', '2:1', '3:2', '4:3', '5:4', '6:4']);
  });

  it('plays the same from its replay', () => {
    const run = startRun(rules, { gap: 140 });
    const { bird, score, tick } = playOut(run, createBot({ errorMs: 50 }));
    const playback = new Playback(readReplay(run.replay(), [rules]));
    while (!playback.finished) playback.skip();
    const { world } = playback.run;
    assert.deepEqual([world.bird, world.score, world.tick, world.outcome], [bird, score, tick, 'lost']);
  });
});
