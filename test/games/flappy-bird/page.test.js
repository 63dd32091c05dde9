import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { recordingsOf } from '../../replays/recordings.js';
import { hostPage, startHost } from '../../support/pages.js';
import { courseOf } from './course.js';

/** Red above blue. Its height does not divide a pipe's, so it matters where the copies start. */
const CAN = `<svg xmlns="http://www.w3.org/2000/svg" width="62" height="90">
  <path fill="#f00" d="M0 0h62v45H0z"/><path fill="#00f" d="M0 45h62v45H0z"/></svg>`;

describe('<flappy-bird> in a page', () => {
  let host;
  before(async () => (host = await startHost()));
  after(() => host.close());

  const { replay, result } = recordingsOf('flappy-bird', 1).find(({ name }) => name === 'a win on hard');

  async function watching(attributes = '') {
    const page = await host.open(hostPage('flappy-bird', `replay="${replay}" ${attributes}`));
    while (!(await page.heard('game-ready')).length) await page.settle();
    await page.$eval('flappy-bird', (game) => game.start());
    await page.settle();
    return page;
  }

  it('shows a replay from the first edition to its end', async () => {
    const page = await watching('width="100"');
    await page.step(result.durationMs / 50 + 20, 20);
    const [{ score }] = await page.heard('replay-end');
    assert.deepEqual([score, page.errors], [result.score, []]);
  });

  it('shows sprite-pipe-top upright, with a whole copy at the opening', async () => {
    host.server.routes.set('/can.svg', CAN);
    const page = await watching('sprite-pipe-top="/can.svg"');
    await page.step(40);
    const [{ x, restY }] = courseOf({ difficulty: 'hard', seed: result.seed, edition: 1 }, 1);
    const colours = await page.$eval(
      'pierce/canvas',
      (canvas, x, lip) =>
        [4, 41, 49, 86].map((up) =>
          canvas
            .getContext('2d')
            .getImageData(x, lip - up, 1, 1)
            .data.join(),
        ),
      x + 31 - (40 * 250) / 60,
      restY - 61,
    );
    assert.deepEqual(colours, ['0,0,255,255', '0,0,255,255', '255,0,0,255', '255,0,0,255']);
  });
});
