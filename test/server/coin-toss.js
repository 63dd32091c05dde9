// The rules of a game from outside the project. After `hang`, its next tick in a worker never ends.
import { isMainThread } from 'node:worker_threads';
import { commonSettings } from 'arcade-elements/kit/rules';

export const rules = {
  game: 'coin-toss',
  settings: commonSettings,
  editions: [{ balance: {} }],
  commands: {
    toss: { args: [], apply: (world) => !!++world.score },
    hang: { args: [], apply: (world) => (world.hanging = true) },
  },
  begin: (blank) => ({ ...blank, hanging: false }),
  step(world) {
    while (world.hanging && !isMainThread);
  },
  stats: () => ({}),
  seedMatters: () => false,
  work: () => 1,
};
