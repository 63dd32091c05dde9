import assert from 'node:assert/strict';
import { it } from 'node:test';
import { plainGif } from '../../pictures/files.js';
import { describeShowrooms } from '../../pictures/showroom.js';
import { playOut, startRun } from '../../support/runs.js';

/** What lets a bot meet every role, and the most seconds that it plays. */
const TOURS = {
  'flappy-bird': [{}, 40],
  'plane-shooter': [{ invincible: true }, 900],
  'tower-defense': [{ invincible: true, gold: 1500 }, 1800],
};

/** Colours far from each other, and from any that a game uses. */
const colourOf = (index) => ((255 - 16 * (index % 6)) << 16) | ((16 * Math.floor(index / 6)) << 8) | 255;

describeShowrooms((room) => {
  it("draws every role's picture in a whole run, which ends as it does without them", async () => {
    const { rules } = await import(`../../../src/games/${room.tag}/rules/index.ts`);
    const { createBot } = await import(`../../games/${room.tag}/bot.js`);
    const [settings, seconds] = TOURS[room.tag] ?? [{}, 10];
    const run = startRun(rules, settings);
    const { score } = playOut(run, createBot(), seconds);
    const roles = room.sprites.map(({ name }, index) => [name, colourOf(index)]);
    const sprites = roles.map(([name, colour]) => `${name}="${room.file('a.gif', plainGif([colour]))}"`);
    await room.play(`replay="${run.replay()}" ${sprites.join(' ')}`);
    for (let press = 0; press < (TOURS[room.tag] ? 3 : 0); press++) await room.page.keyboard.press('f');

    let unseen = roles;
    while (await room.page.evaluate('game.state === "playing"')) {
      await room.page.step(3, 12);
      const found = unseen.length ? await room.find(...unseen.map(([, colour]) => colour)) : [];
      unseen = unseen.filter((_, index) => found[index].count < 9);
    }
    assert.deepEqual(unseen, []);
    assert.deepEqual(await room.page.heard('replay-end'), [{ type: 'replay-end', game: room.tag, score }]);
  });
});
