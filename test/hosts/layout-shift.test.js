import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { tags } from '../../scripts/games.ts';
import { DESKTOP, PHONE, startHost } from '../support/pages.js';
import { snippet } from '../support/manual.js';

const host = await startHost();
after(() => host.close());

const SCREENS = { desktop: DESKTOP, phone: PHONE, sideways: { width: 740, height: 360 } };
const PLACES = {
  page: (game) => game,
  column: (game) => `<div style="width: 280px">${game}</div>`,
  centred: (game) => `<div style="display: flex; justify-content: center">${game}</div>`,
  slotted: (game) => game.replace('></', '><p slot="game-over">Thank you</p></'),
  sized: (game) => game.replace('>', ' class="sized">'),
  hidden: (game) => game.replace('>', ' hidden>'),
};

/** The places where the game's box changes when the script arrives. */
async function shifts(tag, css, viewport) {
  const html = snippet('docs/hosts.md', 'One-file scripts').replaceAll('flappy-bird', tag);
  const [game] = new RegExp(`<${tag}.*</${tag}>`).exec(html);
  const places = Object.entries(PLACES).map(([id, place]) => `<section id="${id}">${place(game)}</section>`);
  const page = await host.open(
    `<!doctype html><meta name="viewport" content="width=device-width">
    <style>html { overflow-y: scroll } .sized { width: 300px } ${css}</style>${places.join('')}`,
    { viewport },
  );
  const measure = () =>
    page.$$eval(tag, (games) =>
      games.map((game) => {
        const { x, width, height } = game.getBoundingClientRect();
        return [x, width, height, game.closest('section').getBoundingClientRect().height];
      }),
    );

  const before = await measure();
  await page.addScriptTag({ url: `/dist/${/src="(.*?)"/.exec(html)[1]}` });
  await page.settle();
  const loaded = await measure();
  assert.equal(await page.$eval(tag, (game) => game.state), 'ready');
  await page.close();
  return Object.keys(PLACES).flatMap((place, index) =>
    before[index].some((value, side) => Math.abs(value - loaded[index][side]) > 0.5)
      ? `${place}: ${before[index]} became ${loaded[index]}`
      : [],
  );
}

describe('a script that arrives late', () => {
  for (const tag of tags) {
    for (const [screen, viewport] of Object.entries(SCREENS)) {
      it(`moves nothing around <${tag}> with the documented CSS: ${screen}`, async () =>
        assert.deepEqual(await shifts(tag, snippet('docs/hosts.md', 'No layout shift'), viewport), []));
    }
  }

  it('moves the page without that CSS', async () =>
    assert.notDeepEqual(await shifts(tags[0], '', DESKTOP), []));
});
