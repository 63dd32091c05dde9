// Writes each game's demo.ts: a run of its test bot, which `attract` shows.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { played } from '../test/replays/games.js';

/** The stretch of each run that is shown begins `from` seconds in. */
const SCENES = {
  'flappy-bird': { given: {}, from: 14, seconds: 35 },
  'plane-shooter': { given: { fireLevel: 3 }, from: 22, seconds: 30 },
  'space-is-key': { given: { stage: 4 }, from: 0, seconds: 32 },
  'tower-defense': { given: { difficulty: 'hard' }, from: 300, seconds: 50 },
};

for (const [tag, { given, from, seconds }] of Object.entries(SCENES)) {
  const filepath = `src/games/${tag}/demo.ts`;
  const replay = played(tag, { seed: 'attract', ...given }, from + seconds).replay();
  const source = `// Written by \`npm run demos\`.
    import type { Demo } from '../../kit/index.js';

    export const demo: Demo = ${JSON.stringify({ from, replay })};`;
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}
