// Marks the time from an action to its result on the screen. See `timeTasks` in ../trace.js.

const PATIENCE = 60_000;

const painted = () =>
  new Promise((resolve) => {
    // A message posted in a frame arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    requestAnimationFrame(() => port2.postMessage(0));
  });

/** Frames in which a run that has begun bakes what it shows first. */
window.AFTERMATH = 30;

/** Times `action`, the frames up to the first after which `done` holds, and `more` frames. */
window.timeUntil = async (action, done, more = 0) => {
  await painted();
  const { startTime } = performance.mark('from');
  action();
  do {
    await painted();
    if (performance.now() > startTime + PATIENCE) throw new Error(`This never came true: ${done}`);
  } while (!done());
  for (let frame = 0; frame < more; frame++) await painted();
  performance.mark('to');
};

/** Whether one of our elements is in `state`, with its picture drawn. */
window.shows = (game, state) => game?.state === state && !game.shadowRoot.querySelector('canvas').hidden;

// A refused attribute would make a figure too good.
document.addEventListener('game-error', ({ detail }) => reportError(new Error(detail.message)));
