// Writes src/demo.ts: a run of the test bot, which `attract` shows.
import { writeFileSync } from 'node:fs';
import { playOut, startRun } from 'arcade-elements/kit/testing';
import { rules } from '../src/rules/index.js';
import { follower } from '../test/bot.js';

const run = startRun(rules, { seed: 'attract' });
playOut(run, follower, 45);

writeFileSync(
  new URL('../src/demo.ts', import.meta.url),
  `// Written by \`npm run demo\`.
import type { Demo } from 'arcade-elements/kit';

export const demo: Demo = {
  from: 4,
  replay:
    '${run.replay()}',
};
`,
);
