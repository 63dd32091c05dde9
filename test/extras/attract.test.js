import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tags } from '../../scripts/games.ts';
import { playBack } from '../../src/kit/testing.ts';
import { rulesByGame } from '../../src/verify/rules-list.ts';
import { played } from '../replays/games.js';
import { host, publish, visitor } from './visitor.js';

const visit = await visitor();
const pictureOf = (page) => page.game((game) => game.shadowRoot.querySelector('canvas').toDataURL());
const waiting = (page) => page.evaluate(() => window.clock.waiting);

async function open(game, attributes = '', before = undefined) {
  const page = await visit(publish(`/${game}.html`, game, `attract ${attributes}`), { game, before });
  // Long after an ordinary title has come to rest.
  await page.step(90, 12);
  return page;
}

/** Runs in the page: a clock on which each new bitmap takes 3 ms, and a tick of catching up about 0.01. */
function slowWork() {
  let now = 0;
  window.clock.workClock = () => (now += 0.01);
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (...values) {
      now += 3;
      return getContext.apply(this, values);
    };
  }
}

/** The longest frame by that clock, from when `count` titles are given `attract` until all their demos show. */
async function longestFrame(game, count) {
  const tag = `<${game} seed="a" width="280" style="position: absolute; top: 0"></${game}>`;
  const page = await host.open(`<!doctype html><script src="/dist/${game}.js"></script>${tag.repeat(count)}`);
  await page.step(90, 12);
  await page.evaluate(slowWork);
  const longest = await page.$$eval(game, async (games) => {
    const { clock } = window;
    for (const each of games) {
      // A demo fades in with its first picture. From then on it is a game in motion, which takes no turns.
      each.shadowRoot.querySelector('canvas').animate = () => queueMicrotask(() => each.remove());
      each.attract = true;
    }
    await clock.settle();
    let longest = 0;
    for (let frame = 0; games.some((each) => each.isConnected); frame++) {
      if (frame > 5000) throw new Error('A demo never showed.');
      const began = clock.workClock();
      await clock.step();
      longest = Math.max(longest, clock.workClock() - began);
    }
    return longest;
  });
  await page.close();
  return longest;
}

for (const game of tags) {
  describe(`attract: <${game}>`, () => {
    it('has a demo that scores and does not lose, under the latest rules', async () => {
      const { demo } = await import(`../../src/games/${game}/demo.ts`);
      const rules = rulesByGame[game];
      const world = playBack(rules, demo.replay);
      assert.equal(world.balance, rules.editions.at(-1).balance);
      assert.notEqual(world.outcome, 'lost');
      assert.ok(world.score > 0 && world.tick >= 60 * (demo.from + 25), 'Run `npm run demos`.');
    });

    it('plays behind the title with no focus, event, sound or saving, until a player takes over', async () => {
      const page = await open(game, '', (page) => page.evaluateOnNewDocument('delete window.AudioContext'));
      const before = await pictureOf(page);
      await page.step(30, 12);
      assert.notEqual(await pictureOf(page), before);
      const traces = () => [
        window.heard.map(({ type }) => type),
        localStorage.length,
        document.activeElement.localName,
      ];
      assert.deepEqual(await page.evaluate(traces), [['game-ready'], 0, 'body']);
      assert.deepEqual(await page.game(({ state, score }) => [state, score]), ['ready', 0]);
      await page.press('primary-button');
      assert.equal((await page.heard('game-start'))[0].watching, false);
      assert.deepEqual(await page.game(({ state, score }) => [state, score]), ['playing', 0]);
      assert.deepEqual(page.errors, []);
      await page.close();
    });

    it('catches up and bakes its first picture in slices, and takes turns with other games', async () => {
      for (const [count, most] of [
        [1, 16],
        [6, 30],
      ]) {
        const longest = await longestFrame(game, count);
        assert.ok(longest < most, `${count} at once took ${longest}`);
      }
    });
  });
}

it('rests when stopped, out of view and under reduced motion', async () => {
  const page = await open('flappy-bird');
  const rests = async () => {
    await page.mouse.move(1000, 700);
    await page.settle();
    await page.step(90, 12);
    return !(await waiting(page));
  };
  assert.equal(await rests(), false);
  await page.press('[aria-label="Stop the demo"]');
  assert.equal(await rests(), true);
  await page.press('[aria-label="Play the demo"]');
  assert.equal(await rests(), false);
  await page.game((game) => (game.style.marginTop = '3000px'));
  assert.equal(await rests(), true);
  await page.game((game) => (game.style.marginTop = ''));
  assert.equal(await rests(), false);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  assert.equal(await rests(), true);
});

it('loops the replay of a tag that has one', async () => {
  const page = await open('flappy-bird', `replay="${played('flappy-bird', {}, 3).replay()}"`);
  await page.game((game) => {
    window.showings = 0;
    game.shadowRoot.querySelector('canvas').animate = () => window.showings++;
  });
  await page.step(13 * 12, 12);
  assert.equal(await page.evaluate(() => window.showings), 3);
  assert.deepEqual(await page.heard('replay-end'), []);
});
