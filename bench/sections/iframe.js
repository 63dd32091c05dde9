import { timeInFreshPage } from '../fresh-page.js';
import { work } from '../figures.js';

/** A frame of the page's own origin shares its thread, so the figures hold both. */
function addFrames(count) {
  const frame = '<iframe src="/dist/embed.html?game=flappy-bird" width="200" height="300"></iframe>';
  const games = () =>
    [...document.querySelectorAll('iframe')].map((frame) =>
      frame.contentDocument.querySelector('flappy-bird'),
    );
  return window.timeUntil(
    () => document.body.insertAdjacentHTML('beforeend', frame.repeat(count)),
    () => games().every((game) => window.shows(game, 'ready')),
  );
}

function addTags(count) {
  const add = () => {
    document.body.insertAdjacentHTML(
      'beforeend',
      '<flappy-bird width="200" style="float:left"></flappy-bird>'.repeat(count),
    );
    document.head.append(Object.assign(document.createElement('script'), { src: '/dist/flappy-bird.js' }));
  };
  return window.timeUntil(add, () =>
    [...document.querySelectorAll('flappy-bird')].every((game) => window.shows(game, 'ready')),
  );
}

export async function* measure(lab) {
  for (const count of [1, 10]) {
    yield {
      measure: `Flappy to its title in ${count === 1 ? 'an iframe' : `${count} iframes`}`,
      ours: work(await timeInFreshPage(lab, '', addFrames, count)),
      beside: `with script and tag ${work(await timeInFreshPage(lab, '', addTags, count))}`,
    };
  }
}
