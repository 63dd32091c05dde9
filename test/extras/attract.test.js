import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tags } from '../../scripts/games.ts';
import { playBack } from '../../src/kit/testing.ts';
import { rulesByGame } from '../../src/verify/rules-list.ts';
import { played } from '../replays/games.js';
import { publish, visitor } from './visitor.js';

const visit = await visitor();
const pictureOf = (page) => page.game((game) => game.shadowRoot.querySelector('canvas').toDataURL());
const waiting = (page) => page.evaluate(() => window.clock.waiting);

async function open(game, attributes = '', before = undefined) {
  const page = await visit(publish(`/${game}.html`, game, `attract ${attributes}`), { game, before });
  // Long after an ordinary title has come to rest.
  await page.step(90, 12);
  return page;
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
