/**
 * Takes over a window's animation frames, so that a test steps time itself. It must stand alone, since
 * page tests send its source to the browser. `workClock` gives `performance.now()` within a frame. By default it
 * stands still, so that work in slices is done in one frame however fast the machine is.
 */
export function takeOverFrames(view = window) {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = view;
  const waiting = new Map();
  let lastId = 0;
  let now = 1000;
  view.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  view.cancelAnimationFrame = (id) => waiting.delete(id);
  const realFrame = () => new Promise((resolve) => request.call(view, resolve));

  return {
    workClock: () => 0,
    /** How many frame callbacks are waiting. */
    get waiting() {
      return waiting.size;
    },
    /** Plays `count` frames at `rate` frames a second, letting the DOM update after each. */
    async step(count = 1, rate = 60) {
      for (let frame = 0; frame < count; frame++) {
        now += 1000 / rate;
        view.performance.now = this.workClock;
        try {
          for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
        } finally {
          delete view.performance.now;
        }
        for (let turn = 0; turn < 8; turn++) await undefined;
      }
    },
    /** Waits until the browser has laid the page out and told its observers. No game time passes. */
    async settle() {
      await realFrame();
      await realFrame();
      await realFrame();
    },
    restore() {
      Object.assign(view, { requestAnimationFrame: request, cancelAnimationFrame: cancel });
    },
  };
}
