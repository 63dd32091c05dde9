// The parts of decoding that each browser does its own way.
import { expect, oneEvent } from '@open-wc/testing';
import { clock, heard, inNode, inside, mount, started } from '../browser/support.js';

const FILLS = ['#ff00ff', '#00ff00', '#0000ff'];

/** A PNG of squares in two columns, as base64. */
function png(...fills) {
  const side = fills.length > 1 ? 2000 : 1000;
  const pen = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d');
  fills.forEach((fillStyle, at) =>
    Object.assign(pen, { fillStyle }).fillRect(1000 * (at % 2), 1000 * (at >> 1), 1000, 1000),
  );
  return pen.canvas.toDataURL().split(',')[1];
}

const { apng, svg, noScreen, smallScreen } = await inNode(
  'test/pictures/samples.js',
  'samples',
  FILLS.map((fill) => png(fill)),
);

/** The colour of the sky at the middle of each of three tenths of a second. */
async function film(base64, type, options = '') {
  const game = await mount('flappy-bird', 'muted invincible storage="none"');
  await started(game);
  const file = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type });
  game.spriteBackground = URL.createObjectURL(file) + options;
  while (!(await oneEvent(game, 'game-progress')).detail.loaded);
  expect(heard('game-error')).to.deep.equal([]);
  const seen = [];
  for (const frames of [3, 6, 6]) {
    await clock.step(frames);
    const [red, green, blue] = inside(game, 'canvas').getContext('2d').getImageData(8, 100, 1, 1).data;
    seen.push(`#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`);
  }
  return seen;
}

describe('In this browser', () => {
  it('a sheet plays, of pixels or of vectors', async () => {
    expect(await film(png(...FILLS), 'image/png', '#columns=2&frames=3')).to.deep.equal(FILLS);
    expect(await film(svg, 'image/svg+xml', '#columns=2&frames=3')).to.deep.equal(FILLS);
  });

  it(`an animated PNG ${window.ImageDecoder ? 'plays' : 'shows its first frame'}`, async () => {
    expect(await film(apng, 'image/png')).to.deep.equal(
      window.ImageDecoder ? FILLS : Array(3).fill(FILLS[0]),
    );
  });

  it('a GIF plays whose screen is 0 by 0, or smaller than its first frame', async () => {
    for (const gif of [noScreen, smallScreen]) expect(await film(gif, 'image/gif')).to.deep.equal(FILLS);
  });
});
