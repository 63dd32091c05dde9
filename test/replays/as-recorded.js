/** The fields of `now` that `then` has, so that a later release may add a stat but not change one. */
export function asRecorded(now, then) {
  const pick = (from, names) => Object.fromEntries(Object.keys(names).map((name) => [name, from[name]]));
  return { ...pick(now, then), stats: pick(now.stats, then.stats) };
}
