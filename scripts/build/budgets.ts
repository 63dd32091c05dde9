import { gzipSync } from 'node:zlib';

/** The most gzipped kB that each drop-in script may have. A game in the making has none yet. */
const BUDGETS: Readonly<Record<string, number>> = {
  'flappy-bird': 85,
  'plane-shooter': 115,
  'tower-defense': 130,
  'space-is-key': 95,
  'arcade-leaderboard': 22,
  'arcade-elements': 215,
};

export function gzippedBytes(script: string | Buffer): number {
  return gzipSync(script, { level: 9 }).length;
}

/** Gives a script's gzipped size in kB, or throws if that is over its budget. */
export function checkBudget(name: string, script: string): number {
  const size = gzippedBytes(script) / 1000;
  const budget = BUDGETS[name] ?? Infinity;
  if (size > budget)
    throw new Error(`${name}.js is ${size} kB gzipped, over its ${budget} kB in scripts/build/budgets.ts.`);
  return size;
}
