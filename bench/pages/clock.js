import { takeOverFrames } from '../../test/support/frames.js';

const requestFrame = window.requestAnimationFrame.bind(window);

/** Each frame is a sixtieth of a second to the page, so a slow machine draws the same pictures as a fast one. */
export const clock = takeOverFrames();
const stillClock = clock.workClock;
const realClock = performance.now.bind(performance);

/** Runs `action` inside the browser's next real frame. */
export function inFrame(action) {
  return new Promise((resolve) => requestFrame(() => resolve(action())));
}

/**
 * Plays `count` real frames. The marks around each carry the thread's clock into the trace, so a frame's cost
 * is all that the main thread does until the next one: script, style, painting, sound and garbage.
 */
export async function playFrames(name, count, play = () => clock.step()) {
  await clock.settle();
  clock.workClock = realClock;
  for (let frame = 0; frame < count; frame++) {
    await inFrame(() => {
      performance.mark(`frame ${name}`);
      return play();
    });
  }
  await inFrame(() => performance.mark('end'));
  clock.workClock = stillClock;
}
