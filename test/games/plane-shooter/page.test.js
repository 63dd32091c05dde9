import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { readReplay } from '../../../src/engine/replay/format.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { roles } from '../../../src/games/plane-shooter/game.ts';
import { rules } from '../../../src/games/plane-shooter/rules/index.ts';
import { en } from '../../../src/games/plane-shooter/strings.ts';
import { verify } from '../../../src/verify/index.ts';
import { hostPage, PHONE, startHost } from '../../support/pages.js';

const TAG = 'plane-shooter';
/** Frames a second. Each frame then plays five ticks, which saves drawing. */
const RATE = 12;
const SHORT_RUN = 'muted storage="none" seed="page" auto-fire="false" lives="9" target-score="3"';

let host;
before(async () => (host = await startHost()));
after(() => host.close());

const pass = (page, seconds) => page.step(Math.ceil(seconds * RATE), RATE);
const stateOf = (page) => page.$eval(TAG, (game) => game.state);
const textOf = (page, selector) => page.$eval(`${TAG} >>> ${selector}`, (node) => node.textContent.trim());

async function centreOf(page, selector) {
  const { x, y, width, height } = await (await page.$(`${TAG} >>> ${selector}`)).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Where the ship went in a replay. */
function flightIn(replay) {
  const playback = new Playback(readReplay(replay, [rules]));
  const path = [];
  while (!playback.finished) {
    playback.skip();
    path.push({ ...playback.run.world.ship });
  }
  return path;
}

// Each device starts a run, flies left and up and back, turns both ways, sets off a bomb, pauses, resumes and fires.

function keyboardOf(page) {
  const { keyboard } = page;
  const hold = async (seconds, ...keys) => {
    for (const key of keys) await keyboard.down(key);
    await pass(page, seconds);
    for (const key of keys) await keyboard.up(key);
  };
  return {
    focus: () => keyboard.press('Tab'),
    confirm: () => keyboard.press('Enter'),
    pause: () => keyboard.press('KeyP'),
    async fly() {
      await hold(0.5, 'ArrowLeft', 'ArrowUp');
      await hold(0.5, 'KeyD', 'KeyS');
    },
    turn: (way) => hold(0.5, way < 0 ? 'KeyZ' : 'KeyC'),
    bomb: () => hold(0.1, 'KeyB'),
    fire: (seconds) => hold(seconds, 'KeyX'),
  };
}

/** A mouse or a finger, given how it comes down, moves and lifts. */
function pointerOf(page, { down, move, up }) {
  const hold = async (selector, seconds) => {
    await down(...(await centreOf(page, selector)));
    await pass(page, seconds);
    await up();
  };
  return {
    focus() {},
    confirm: () => hold('.button.first', 0),
    pause: () => hold('[aria-label="Pause"]', 0),
    async fly() {
      const [x, y] = await centreOf(page, 'canvas');
      await down(x, y);
      for (const offset of [100, 0]) {
        await move(x - offset, y - offset);
        await page.settle();
        await pass(page, 0.5);
      }
      await up();
    },
    turn: (way) => hold(`[aria-label="Turn ${way < 0 ? 'left' : 'right'}"]`, 0.5),
    bomb: () => hold('[aria-label="Bomb: 2 left"]', 0.1),
    fire: (seconds) => hold('canvas', seconds),
  };
}

function mouseOf(page) {
  const { mouse } = page;
  return pointerOf(page, {
    down: (x, y) => mouse.move(x, y).then(() => mouse.down()),
    move: (x, y) => mouse.move(x, y),
    up: () => mouse.up(),
  });
}

function fingerOf(page) {
  const { touchscreen } = page;
  return pointerOf(page, {
    down: (x, y) => touchscreen.touchStart(x, y),
    move: (x, y) => touchscreen.touchMove(x, y),
    up: () => touchscreen.touchEnd(),
  });
}

function gamepadOf(page) {
  const set = (held, axes) =>
    page.evaluate(
      (held, axes) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === held }));
        navigator.getGamepads = () => [null, { buttons, axes }];
        dispatchEvent(new Event('gamepadconnected'));
      },
      held,
      axes,
    );
  const hold = async (seconds, button, axes = []) => {
    await set(button, axes);
    await pass(page, seconds);
    await set(-1, []);
    await page.step();
  };
  return {
    // A page gives a game the focus; a gamepad cannot.
    focus: () => page.$eval(TAG, (game) => game.focus()),
    confirm: () => hold(0.1, 0),
    pause: () => hold(0.1, 9),
    async fly() {
      await hold(0.5, -1, [-1, -1]);
      await hold(0.5, -1, [1, 1]);
    },
    turn: (way) => hold(0.5, -1, [0, 0, way < 0 ? -1 : 0, way < 0 ? 0 : -1]),
    bomb: () => hold(0.1, 2),
    fire: (seconds) => hold(seconds, 7),
  };
}

describe('the built shooter', () => {
  for (const [name, deviceOf, viewport] of [
    ['keyboard', keyboardOf],
    ['mouse', mouseOf],
    ['touch', fingerOf, PHONE],
    ['gamepad', gamepadOf],
  ]) {
    it(`is played from the title to a win and on to the next run by ${name} alone`, async () => {
      const tall = `${hostPage(TAG, SHORT_RUN)}<div style="height:3000px"></div>`;
      const page = await host.open(tall, { viewport });
      const device = deviceOf(page);
      await page.$eval(TAG, (game) =>
        game.addEventListener('game-action', ({ type, detail }) => window.heard.push({ type, ...detail })),
      );
      const expectState = async (state) => {
        await page.settle();
        assert.equal(await stateOf(page), state);
      };
      await device.focus();
      await device.confirm();
      await expectState('playing');
      await device.bomb();
      await device.fly();
      await device.turn(-1);
      await device.turn(1);
      await device.pause();
      await expectState('paused');
      await device.confirm();
      await expectState('playing');
      for (let tries = 0; tries < 15 && (await stateOf(page)) === 'playing'; tries++) await device.fire(2);

      const [{ outcome, replay }] = await page.heard('game-over');
      const path = flightIn(replay);
      assert.equal(outcome, 'won');
      const kinds = (await page.heard('game-action')).map(({ kind }) => kind);
      assert.deepEqual([kinds[0], path.at(-1).bombs, kinds.includes('kill')], ['bomb', 1, true]);
      assert.ok(path.some(({ x, y }) => x < 120 && y < 420));
      assert.ok(path.some(({ heading }) => heading < -1.2));
      assert.ok(Math.abs(path.at(-1).x - 210) < 25 && Math.abs(path.at(-1).heading) < 0.01);
      assert.equal(await page.evaluate(() => scrollY), 0);

      await pass(page, 2);
      await page.$eval(TAG, (game) => game.shadowRoot.getAnimations().forEach((motion) => motion.cancel()));
      await device.confirm();
      await expectState('playing');
      assert.deepEqual(page.errors, []);
      await page.close();
    });
  }

  it('tells a screen reader of the stage, a lost ship, a set piece and the result, in Chinese', async () => {
    const attributes = 'muted storage="none" seed="page" difficulty="hard" lives="2" width="210"';
    const page = await host.open(hostPage(TAG, attributes, 'zh-CN'));
    const said = new Set();
    await page.$eval(TAG, (game) => game.start());
    await page.settle();
    for (let second = 0; second < 60 && (await stateOf(page)) === 'playing'; second++) {
      await pass(page, 1);
      said.add(await textOf(page, '[role="status"]'));
    }
    assert.match(
      [...said].join('|'),
      /^[^|]*第 1 关. 蔚蓝边境\|战机被击落，还剩 1 架。\|运宝船队[^|]*\|游戏结束[^|]*$/,
    );
    await page.close();
  });

  it('offers the stages reached as practice, which is marked, has its own best and does not verify', async () => {
    const profile = await host.browser.createBrowserContext();
    const quick = 'muted seed="page" fire-level="9" enemy-health="0.1" spawn-rate="5" lives="99" speed="2"';
    const page = await host.open(hostPage(TAG, `${quick} width="300"`), { profile });
    const press = async (selector) => {
      await page.click(`${TAG} >>> ${selector}`);
      await page.settle();
    };
    const finish = async () => {
      await page.$eval(TAG, (game) => (game.stop(), game.reset()));
      await page.settle();
      return (await page.heard('game-over')).at(-1);
    };
    const stages = '::-p-aria(Stages)';
    assert.equal(await page.$(stages), null);
    await press('.button.first');
    for (let tries = 0; tries < 30 && (await page.heard('game-level')).at(-1)?.level !== 2; tries++)
      await pass(page, 2);
    await pass(page, 0.1);
    const whole = await finish();

    await page.click(stages);
    await page.waitForFunction(
      (tag) => document.querySelector(tag).shadowRoot.querySelector('.stage'),
      { polling: 20 },
      TAG,
    );
    const locked = await page.$$eval(`${TAG} >>> .stage`, (all) => all.map(({ disabled }) => disabled));
    assert.deepEqual(locked, [false, false, true, true, true]);
    await press('.stage:nth-of-type(2)');
    assert.equal(await textOf(page, '[part="practice"]'), 'Practice · Stage 2');
    await press('.button.first');
    await pass(page, 3);
    assert.equal(await textOf(page, '[part="practice"]'), 'Practice');
    const practice = await finish();
    assert.ok(practice.level === 2 && practice.score > 0 && practice.score < whole.score);
    assert.equal(practice.best, practice.score);
    const expected = {
      game: TAG,
      seed: 'page',
      fireLevel: 9,
      enemyHealth: 0.1,
      spawnRate: 5,
      lives: 99,
      speed: 2,
    };
    assert.equal(verify(whole.replay, expected).score, whole.score);
    assert.throws(() => verify(practice.replay, expected), /start-?stage/i);
    await profile.close();
  });

  it('has every weapon, pickup, enemy and boss in its guide', async () => {
    const page = await host.open(hostPage(TAG, 'muted storage="none"'));
    await page.click('::-p-aria(Guide)');
    await page.waitForFunction(
      (tag) => document.querySelector(tag).shadowRoot.querySelector('.guide'),
      { polling: 20 },
      TAG,
    );
    const guide = await textOf(page, '.guide');
    const missing = Object.keys(en).filter((key) => key.endsWith('About') && !guide.includes(en[key]));
    assert.deepEqual(missing, []);
    assert.deepEqual(
      Object.keys(roles).filter((role) => !en[`${role}About`]),
      ['ship', 'rubble', 'segment', 'missile', 'pickup', 'explosion', 'background'],
    );
    await page.close();
  });

  it("shows the author's picture for every role in the course of a campaign", async () => {
    const names = Object.keys(roles);
    const colourOf = (index) => [3 + 8 * index, 250, 7];
    const sprites = names.map((role, index) => {
      const square = `<rect width="9" height="9" fill="rgb(${colourOf(index)})"/>`;
      host.server.routes.set(
        `/${role}.svg`,
        `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${square}</svg>`,
      );
      return `sprite-${role}="/${role}.svg"`;
    });
    const quick = 'invincible speed="2" spawn-rate="5" enemy-health="0.1" fire-level="6" width="140"';
    const page = await host.open(
      hostPage(TAG, `muted storage="none" seed="page" ${quick} ${sprites.join(' ')}`),
    );
    await page.waitForFunction((tag) => document.querySelector(tag).state === 'ready', { polling: 20 }, TAG);
    await page.$eval(TAG, (game) => game.start());
    await page.settle();
    const reds = await page.$eval(
      TAG,
      async (game, rate) => {
        const canvas = game.shadowRoot.querySelector('canvas');
        const seen = new Set();
        for (let frame = 0; frame < 3000 && game.state === 'playing'; frame++) {
          await window.clock.step(1, rate);
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          const pixels = new Uint32Array(data.buffer);
          // A picture is a run of one colour, which a blended edge is not.
          pixels.forEach((pixel, at) => {
            const solid = pixel === pixels[at + 1] && pixel === pixels[at + canvas.width];
            if (solid && data[4 * at + 1] === 250 && data[4 * at + 2] === 7) seen.add(data[4 * at]);
          });
        }
        return [...seen];
      },
      RATE,
    );
    assert.deepEqual(
      names.filter((_, index) => !reds.includes(colourOf(index)[0])),
      [],
    );
    assert.equal(names.length, 29);
    assert.deepEqual(await page.heard('game-error'), []);
    await page.close();
  });
});
