import { medians } from './figures.js';
import { script } from './lab.js';
import { timeTasks } from './trace.js';

/** Times `action(value)`, which calls `timeUntil` of pages/arrival.js, in fresh pages that hold `body`. */
export function timeInFreshPage(lab, body, action, value) {
  return medians(3, async () => {
    const page = await lab.open(script(await lab.bundle('arrival')) + body);
    const figures = await timeTasks(page, () => page.evaluate(action, value));
    await page.close();
    return figures;
  });
}

/** For `timeInFreshPage`: adds a game, and waits for its title screen. */
export function addGame({ tag, ...properties }) {
  const game = document.createElement(tag);
  const add = () => document.body.append(Object.assign(game, properties));
  return window.timeUntil(add, () => window.shows(game, 'ready'));
}
