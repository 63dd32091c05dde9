import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { CRAFT } from '../../../src/games/plane-shooter/art/enemies.ts';
import { SKY, STAR } from '../../../src/games/plane-shooter/art/skies.ts';
import { MUZZLE, SHIELD } from '../../../src/games/plane-shooter/art/ship.ts';
import { FIELD } from '../../../src/games/plane-shooter/rules/world.ts';
import { Backdrop } from '../../../src/games/plane-shooter/view/backdrop.ts';
import { Effects } from '../../../src/games/plane-shooter/view/effects.ts';
import { Scene } from '../../../src/games/plane-shooter/view/scene.ts';
import { recordingPainter } from '../../support/recording-painter.js';
import { openArena } from './arena.js';

/** Shows an arena at 60 frames a second, and returns what each frame drew. */
function film({ world, step }, seconds, { pace = 1, reducedMotion = false, direct = () => {} } = {}) {
  const frames = [];
  const painter = recordingPainter(FIELD, (drawn) => frames.at(-1).push(drawn));
  painter.reducedMotion = reducedMotion;
  const scene = new Scene({ painter, world, pace, state: 'playing', preferences: { contrast: false } });
  const ticks = world.settings.speed * pace;
  while (frames.length < 60 * seconds) {
    frames.push([]);
    direct();
    for (const happening of step(ticks)) scene.react(happening);
    painter.clock.advance(ticks / 60, 1 / 60);
    scene.draw(1, ticks / 60);
  }
  return frames;
}

/** How many times something lights up. */
function onsets(frames, isLit) {
  const lit = frames.map((frame) => frame.some(isLit));
  return lit.filter((now, index) => now && !lit[index - 1]).length;
}

describe('the picture', () => {
  for (const [speed, pace] of [
    [1, 1],
    [2, 1],
    [2, 8],
  ]) {
    it(`blinks at most three times a second at speed ${speed}, fast-forwarded ${pace} times`, () => {
      for (const fireRate of [0.25, 0.5, 4]) {
        const arena = openArena({ speed, fireRate, autoFire: true });
        arena.dummy(arena.ship.x, 200, { health: [1e9] });
        const frames = film(arena, 10, { pace, direct: () => (arena.ship.shield = 100) });
        const counts = [
          onsets(frames, ({ art, flashed }) => art === CRAFT.scout && flashed),
          onsets(frames, ({ art }) => art === MUZZLE),
          onsets(frames, ({ art, alpha }) => art === SHIELD && alpha > 0.6),
        ];
        assert.ok(
          counts.every((count) => count > 0 && count <= 30),
          `${counts} at fire-rate ${fireRate}`,
        );
      }
    });
  }

  it('adds up points that would be written over each other', () => {
    let written = '';
    const painter = recordingPainter(FIELD, ({ variant }) => (written += String.fromCharCode(variant)));
    const effects = new Effects(painter);
    for (const x of [100, 110, 300]) effects.react({ kind: 'score', x, y: 200, points: 16, bonus: false });
    effects.draw(0.1);
    assert.equal(written, '+32+16');
  });

  it('asks for the next sky only once the last one has been idle for five seconds', () => {
    let time = 0;
    const shown = [[], [], []];
    const painter = recordingPainter(FIELD, ({ art, variant }) => {
      if (art.height === SKY.height) shown[variant].push(time);
    });
    const backdrop = new Backdrop(painter);
    for (; time < 15; time += 0.25) {
      backdrop.draw({ level: 2 }, 0.25, false);
      backdrop.drawNext({ level: 2 });
    }
    const [last, , next] = shown;
    assert.ok(next[0] - last.at(-1) > 5);
  });

  it('stills the stars for a player who asks for less motion', () => {
    const starsMove = (reducedMotion) => {
      const heights = film(openArena(), 1, { reducedMotion }).map(
        (frame) => frame.find(({ art }) => art === STAR).y,
      );
      return new Set(heights).size > 1;
    };
    assert.deepEqual([starsMove(false), starsMove(true)], [true, false]);
  });
});
