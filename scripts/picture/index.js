// Writes docs/games.gif: the four games side by side, each showing its demo.
import { writeFileSync } from 'node:fs';
import { hostPage, startHost } from '../../test/support/pages.js';
import { games } from '../manifest.ts';
import { screenshot } from '../screenshot.ts';
import { animate } from './animation.ts';

const TAGS = ['flappy-bird', 'tower-defense', 'plane-shooter', 'space-is-key'];
/** Seconds into each demo at which its scene begins. */
const LEAD_IN = 4;
const HEIGHT = 230;
const GAP = 4;
const FRAMES = 64;
const HUNDREDTHS = 7;
/** The slowest display on which a game loses no time. */
const SKIPPING_RATE = 11;

/** A screenshot of each frame of a scene, at the game's own size. */
async function film(host, tag) {
  const { replay, from } = (await import(`../../src/games/${tag}/demo.ts`)).demo;
  const { width, height } = games.find(({ tagName }) => tagName === tag).field;
  const page = await host.open(
    `${hostPage(tag, `replay="${replay}" width="${width}" muted style="--arcade-radius: 0px"`)}
    <style>${tag}::part(toolbar), ${tag}::part(replay) { display: none }</style>`,
  );
  await page.$eval(tag, (game) => game.start());
  for (let second = 0; second < from + LEAD_IN; second++) await page.step(SKIPPING_RATE, SKIPPING_RATE);
  const shots = [];
  while (shots.length < FRAMES) {
    await page.step(1, 100 / HUNDREDTHS);
    const clip = { x: 0, y: 0, width, height };
    shots.push(await screenshot(page, clip));
  }
  const state = await page.$eval(tag, (game) => game.state);
  if (state !== 'playing') throw new Error(`${tag} is ${state} at the end of its scene. Begin it earlier.`);
  await page.close();
  return { shots, width: Math.round((width * HEIGHT) / height) };
}

/** Runs in the browser: scales screenshots into a row, and returns its RGBA bytes in base 64. */
async function compose(parts, size, gap) {
  const context = new OffscreenCanvas(size.width, size.height).getContext('2d');
  context.imageSmoothingQuality = 'high';
  let left = 0;
  for (const { shot, width } of parts) {
    const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(shot)]));
    context.drawImage(picture, left, 0, width, size.height);
    left += width + gap;
  }
  return new Uint8Array(context.getImageData(0, 0, size.width, size.height).data.buffer).toBase64();
}

const host = await startHost();
try {
  const films = [];
  for (const tag of TAGS) films.push(await film(host, tag));
  const size = { width: films.reduce((sum, { width }) => sum + width + GAP, -GAP), height: HEIGHT };
  const page = await host.browser.newPage();
  const frames = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    const parts = films.map(({ shots, width }) => ({ shot: shots[frame], width }));
    frames.push(Buffer.from(await page.evaluate(compose, parts, size, GAP), 'base64'));
  }
  const gif = animate(frames, size, HUNDREDTHS);
  writeFileSync(new URL('../../docs/games.gif', import.meta.url), gif);
  console.log(`docs/games.gif: ${size.width} by ${size.height} pixels, ${Math.round(gif.length / 1000)} kB`);
} finally {
  await host.close();
}
