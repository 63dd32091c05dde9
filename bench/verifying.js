import { ROOT } from '../test/support/pages.js';

export const { verify } = await import(`${ROOT}dist/modules/verify/index.js`);

export const pace = (multiple) => `${Number(multiple.toPrecision(3)).toLocaleString('en')}×`;
export const expectedOf = ({ tag, attributes }) => ({ game: tag, ...attributes });

/** The process's CPU time, so the compiler's and the collector's threads count too. */
export function timed(action) {
  const before = process.cpuUsage();
  const result = action();
  const { user, system } = process.cpuUsage(before);
  return { time: (user + system) / 1000, result };
}

/** The milliseconds that `verify` takes, and how many times quicker that is than playing. */
export function timeVerify(scene) {
  const { time, result } = timed(() => verify(scene.replay, expectedOf(scene)));
  return { time, multiple: result.durationMs / time };
}
