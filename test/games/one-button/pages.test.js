// Both one-button games, as built, in a plain page.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { rules as flappy } from '../../../src/games/flappy-bird/rules/index.ts';
import { rules as runner } from '../../../src/games/space-is-key/rules/index.ts';
import { startHost } from '../../support/pages.js';
import { createBot as flappyBot } from '../flappy-bird/bot.js';
import { createBot as runnerBot } from '../space-is-key/bot.js';
import { DEVICES, rehearse, seat } from './player.js';

/** `colours` has one of each role's own art, and `answer` is the ticks from a high beep to its press. */
const GAMES = [
  {
    rules: flappy,
    createBot: flappyBot,
    given: { seed: 'page' },
    scores: [1, 2],
    colours: { bird: '#f4564a', pipe: '#4d62c4', ground: '#dfa66e', background: '#abdfe0' },
    answer: 12,
  },
  {
    rules: runner,
    createBot: runnerBot,
    given: { seed: 'page', lives: 1 },
    scores: [100, 200],
    colours: { player: '#fffdf5', block: '#b6f23a', background: '#0b5410' },
    answer: 2,
  },
];

const MAGENTA =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path fill="#f0f" d="M0 0h40v40H0z"/></svg>';

/** How many of the canvas's pixels have each colour. */
function count(page, ...colours) {
  return page.$eval(
    'pierce/canvas',
    (canvas, colours) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const found = colours.map((colour) => ({ value: parseInt(colour.slice(1), 16), pixels: 0 }));
      for (let at = 0; at < data.length; at += 4) {
        const value = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
        for (const colour of found) if (colour.value === value) colour.pixels++;
      }
      return found.map(({ pixels }) => pixels);
    },
    colours,
  );
}

const picture = (page) => page.$eval('pierce/canvas', (canvas) => canvas.toDataURL());

const preferMotion = (value) => (page) =>
  page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);

/** Counts the cues' high beeps, on an audio clock that runs with the stepped frames. */
function listenForBeeps() {
  const { setValueAtTime } = AudioParam.prototype;
  const ear = (window.ear = { beeps: 0, seconds: 0 });
  Object.defineProperty(BaseAudioContext.prototype, 'currentTime', { get: () => ear.seconds });
  const { start } = AudioScheduledSourceNode.prototype;
  let pitch;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value) pitch = Math.round(value);
    return setValueAtTime.call(this, value, time);
  };
  AudioScheduledSourceNode.prototype.start = function (time) {
    if (this.type === 'square' && pitch === 1047) ear.beeps++;
    start.call(this, time);
  };
  /** Plays frames up to the next beep, or to the end of the run. */
  ear.listen = async () => {
    const { beeps } = ear;
    const over = () => window.heard.at(-1).type === 'game-over';
    while (ear.beeps === beeps && !over()) {
      ear.seconds += 1 / 60;
      // The audio opens between frames.
      await scheduler.postTask(() => {}, { priority: 'background' });
      await window.clock.step();
    }
    return !over();
  };
}

let host;
before(async () => (host = await startHost()));
after(() => host.close());

for (const { rules, createBot, given, scores, colours, answer } of GAMES) {
  const tag = rules.game;
  const attributes = Object.entries({ ...given, storage: 'none' })
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');
  const bot = createBot();
  // A display of 30 hertz can take a press only at every other tick.
  const onOddTicks = (run) => run.world.tick % 2 && bot(run);
  const { presses, world, replay } = rehearse(
    rules,
    given,
    onOddTicks,
    ({ score }) => score === scores.at(-1),
  );

  async function inPage(more, options, act) {
    const page = await seat(host, tag, `${attributes} ${more}`, options);
    try {
      const result = await act(page);
      assert.deepEqual([...page.errors, ...(await page.heard('game-error'))], []);
      return result;
    } finally {
      await page.close();
    }
  }

  async function playToTheEnd(page) {
    await page.player.start();
    await page.player.play(presses, world.tick);
    const heard = await page.heard('score');
    const [over] = await page.heard('game-over');
    assert.deepEqual(
      heard.map(({ score }) => score),
      scores,
    );
    assert.deepEqual(
      [over.game, over.outcome, over.score, over.replay],
      [tag, 'lost', scores.at(-1), replay],
    );
  }

  describe(`<${tag}> in a plain page`, () => {
    for (const [name, device] of Object.entries(DEVICES)) {
      it(`is played from title to result and started again, by ${name} alone`, () =>
        inPage('', { device }, async (page) => {
          await playToTheEnd(page);
          await page.step(12, 12);
          await page.player.start();
          assert.equal(await page.$eval(tag, (game) => game.state), 'playing');
        }));
    }

    for (const rate of [30, 144]) {
      it(`gives the same run at ${rate} frames a second as at 60`, () => inPage('', { rate }, playToTheEnd));
    }

    it('is won by ear, once sound cues are switched on', () =>
      inPage(
        `target-score="${2 * scores.at(-1)}"`,
        { before: (page) => page.evaluateOnNewDocument(listenForBeeps) },
        async (page) => {
          await page.click('pierce/[aria-label=Options]');
          await page.click('pierce/.option:nth-of-type(3)');
          await page.keyboard.press('Escape');
          await page.$eval(tag, (game) => game.start());
          await page.step(1, 200);
          await page.keyboard.press('Space');
          while (await page.evaluate(() => window.ear.listen())) {
            await page.step(answer - 1);
            await page.keyboard.press('Space');
          }
          assert.equal((await page.heard('game-over'))[0].outcome, 'won');
        },
      ));

    it("draws a ghost where the ghost's own run was", () =>
      inPage('', { before: preferMotion('reduce') }, async (page) => {
        await page.evaluate(() => (Math.random = () => 0.5));
        const race = async (ghost) => {
          await page.$eval(tag, (game, ghost) => (game.ghost = ghost), ghost);
          await page.player.start();
          await page.player.play(presses, 150);
          const seen = await picture(page);
          await page.$eval(tag, (game) => game.stop());
          await page.step(12, 12);
          return seen;
        };
        const clumsy = rehearse(rules, given, createBot({ errorMs: 80 }), () => false, 5).replay;
        const [alone, beside, apart, again] = [
          await race(''),
          await race(replay),
          await race(clumsy),
          await race(''),
        ];
        assert.equal(new Set([alone, beside, apart]).size, 3);
        assert.ok(alone === again, 'The pictures differ for another reason.');
      }));

    it("puts an author's picture in the place of each role's own art", () =>
      inPage('', {}, async (page) => {
        host.server.routes.set('/magenta.svg', MAGENTA);
        await page.player.start();
        await page.player.play(presses, 110);
        await page.keyboard.press('KeyP');
        for (const [role, colour] of Object.entries(colours)) {
          const [own, pictured] = await count(page, colour, '#ff00ff');
          await page.$eval(tag, (game, role) => game.setAttribute(`sprite-${role}`, '/magenta.svg'), role);
          let [ownNow, picturedNow] = [own, pictured];
          for (let tries = 0; picturedNow === pictured && tries < 500; tries++) {
            await page.settle();
            [ownNow, picturedNow] = await count(page, colour, '#ff00ff');
          }
          assert.ok(
            picturedNow > pictured + 300 && ownNow < own - 100,
            `${role}: ${[own, ownNow, pictured, picturedNow]}`,
          );
        }
      }));

    it('keeps its title still for a player who asks for less motion', async () => {
      const moves = (value) =>
        inPage('', { before: preferMotion(value) }, async (page) => {
          const first = await picture(page);
          await page.step(10);
          return first !== (await picture(page));
        });
      assert.deepEqual([await moves('no-preference'), await moves('reduce')], [true, false]);
    });
  });
}
