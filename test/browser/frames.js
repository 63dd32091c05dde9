// Whole host pages in iframes, for what a page's head, headers or sandbox decide.
import { page } from './support.js';

/** Resolves to the `detail` of the next such event on `target`. */
export const next = (target, type) =>
  new Promise((resolve) =>
    target.addEventListener(type, (event) => resolve(event.detail ?? event.data), { once: true }),
  );

export const echo = (body, headers) => `/echo?${new URLSearchParams({ body, ...headers })}`;

/** Notes a framed page's errors and policy violations. It is a file, so that a strict policy allows it. */
const WITNESS = echo(
  `window.faults = [];
  addEventListener('error', (event) => faults.push(event.message));
  addEventListener('securitypolicyviolation', (event) => faults.push(event.violatedDirective));
  window.globalsBefore = Object.keys(window);`,
  { 'content-type': 'text/javascript' },
);

/** Loads a page with this `body`, and gives its window. Its frames run in real time. */
export async function openFrame(body, { headers, ...attributes } = {}) {
  const frame = Object.assign(document.createElement('iframe'), { width: 740, height: 540 });
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.src = echo(
    `<!doctype html><script src="${WITNESS.replaceAll('&', '&amp;')}"></script><body>${body}`,
    headers,
  );
  page.append(frame);
  await next(frame, 'load');
  return frame.contentWindow;
}

/** Waits for a framed game to be ready, starts it, and lets it draw. */
export async function playIn(view, tag) {
  const game = view.document.querySelector(tag);
  if ((game.state ?? 'loading') === 'loading') await next(game, 'game-ready');
  game.start();
  while (game.shadowRoot.querySelector('canvas').hidden) await new Promise(view.requestAnimationFrame);
  for (let frames = 0; frames < 5; frames++) await new Promise(view.requestAnimationFrame);
  return game;
}
