import { atMost, LONG_TASK, medians, ms, SLOWED } from '../figures.js';
import { LOADER_PATH, PEERS, script } from '../lab.js';
import { GAMES, mixedTags } from '../recordings.js';
import { timeTasks } from '../trace.js';

const SAMPLES = 3;
const LOADER_SCRIPT = { src: LOADER_PATH, type: 'module' };
const SMALL = 'width="300" height="280" style="display:inline-block"';
const GALLERIES = [
  ...Object.entries(GAMES).map(([tag, { name }]) => [`${name} with attract`, `<${tag} attract></${tag}>`]),
  ...[4, 12].flatMap((count) => [
    [`${count} games in view`, mixedTags(count, SMALL)],
    [`${count} games in view with attract`, mixedTags(count, `${SMALL} attract`)],
  ]),
];

/** A slowed page whose `arrive` adds a script tag with these properties. `time` times a function in the page. */
async function awaitScript(lab, properties, body) {
  const page = await lab.open(`${body}<p>The page.</p>${script(await lab.bundle('arrival'))}`, { ratio: 2 });
  await page.evaluate((properties) => {
    window.arrive = (onload) =>
      document.head.append(Object.assign(document.createElement('script'), properties, { onload }));
    window.game = document.body.firstElementChild;
  }, properties);
  await page.emulateCPUThrottling(SLOWED);
  return Object.assign(page, { time: (action) => timeTasks(page, () => page.evaluate(action)) });
}

async function timeOurs(lab, tag, properties) {
  const page = await awaitScript(lab, properties, `<${tag}></${tag}>`);
  const arrival = await page.time(() =>
    window.timeUntil(window.arrive, () => window.shows(window.game, 'ready')),
  );
  const start = await page.time(() =>
    window.timeUntil(
      () => window.game.start(),
      () => window.shows(window.game, 'playing'),
      window.AFTERMATH,
    ),
  );
  const resize = await page.time(() => {
    const canvas = window.game.shadowRoot.querySelector('canvas');
    const { width } = canvas;
    return window.timeUntil(
      () => (window.game.width = 0.9 * canvas.clientWidth),
      () => canvas.width < width,
    );
  });
  await page.close();
  return {
    total: arrival.total,
    script: arrival.script,
    arrival: arrival.longest,
    afterScript: arrival.besideScript,
    start: start.longest,
    resize: resize.longest,
  };
}

/** The arrival of games that are all in view. With `attract`, that goes on until their demos have faded in. */
async function timeGallery(lab, tags) {
  const page = await awaitScript(lab, LOADER_SCRIPT, `<main>${tags}</main>`);
  const figures = await page.time(() => {
    const games = [...document.querySelector('main').children];
    const fading = new Set();
    const arrived = (game) => {
      if (!window.shows(game, 'ready')) return false;
      if (game.shadowRoot.querySelector('canvas').getAnimations().length) fading.add(game);
      else return !game.attract || fading.has(game);
    };
    return window.timeUntil(window.arrive, () => games.filter(arrived).length === games.length);
  });
  await page.close();
  return figures;
}

async function timeRival(lab) {
  const page = await awaitScript(lab, { src: PEERS.flappy }, '<canvas id="game"></canvas>');
  const figures = await page.time(() => {
    let loaded;
    const begin = () => {
      const { game } = new window.FlappyBird('game');
      // It is playable in the first frame that has the bird in it.
      const draw = game.draw.bind(game);
      game.draw = () => {
        loaded = game.bird.image.complete;
        draw();
      };
    };
    return window.timeUntil(
      () => window.arrive(begin),
      () => loaded,
    );
  });
  await page.close();
  return figures;
}

function longestOf(tasks) {
  const longest = Math.max(...Object.values(tasks));
  const more = Object.entries(tasks).map(([name, time]) => `${name} ${ms(time)}`);
  return { ours: ms(longest), more: more.join(', '), ...atMost(longest, LONG_TASK, ms) };
}

export async function* measure(lab) {
  const rival = await medians(SAMPLES, () => timeRival(lab));
  for (const [tag, { name: game }] of Object.entries(GAMES)) {
    const beside = (time) => tag === 'flappy-bird' && `flappybird-ts ${ms(time)}`;
    const { total, arrival, start, resize } = await medians(SAMPLES, () => timeOurs(lab, tag, LOADER_SCRIPT));
    yield {
      figure: 'Longest task, on a slow CPU',
      game,
      beside: beside(rival.longest),
      ...longestOf({ arrival, start, resize }),
    };
    yield {
      measure: `${game}: all work until playable, on a slow CPU`,
      ours: ms(total),
      beside: beside(rival.total),
    };
    const whole = await medians(SAMPLES, () => timeOurs(lab, tag, { src: `/dist/${tag}.js` }));
    yield {
      measure: `${game}: longest task after the one-file script's own, of ${ms(whole.script)}`,
      ...longestOf({ arrival: whole.afterScript, start: whole.start, resize: whole.resize }),
    };
  }
  for (const [name, tags] of GALLERIES) {
    const { longest } = await medians(SAMPLES, () => timeGallery(lab, tags));
    yield {
      measure: `${name}: longest task, on a slow CPU`,
      ...longestOf({ arrival: longest }),
    };
  }
}
