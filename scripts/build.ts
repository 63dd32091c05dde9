// Writes dist/. With names, such as `flappy-bird` or `loader`, it writes just those scripts.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { checkBudget } from './build/budgets.js';
import { dropInScript } from './build/drop-in.js';
import { COMPILE_HINT } from './build/minify.js';
import { writeEmbedPage } from './build/embed.js';
import { writeFrameworkTypes } from './build/framework-types.js';
import { writeLoader } from './build/loader.js';
import { writeModules, writeTypes } from './build/modules.js';
import { thirdPartyNotices } from './build/notices.js';
import { writeWordPressPlugin } from './build/wordpress.js';
import { tags } from './games.js';

const entries = new Map(tags.map((tag) => [tag, `src/games/${tag}/element.ts`]))
  .set('arcade-elements', 'src/index.ts')
  .set('arcade-leaderboard', 'src/leaderboard/element.ts');
const chosen = process.argv.slice(2);

if (!chosen.length) rmSync('dist', { recursive: true, force: true });
mkdirSync('dist', { recursive: true });

for (const [name, entry] of entries) {
  if (chosen.length && !chosen.includes(name)) continue;
  const script = COMPILE_HINT + (await dropInScript(resolve(entry)));
  writeFileSync(`dist/${name}.js`, script);
  console.error(`dist/${name}.js`.padEnd(26), `${checkBudget(name, script).toFixed(1)} kB gzipped`);
}

if (!chosen.length || chosen.includes('loader')) await writeLoader();

if (!chosen.length) {
  const filesIn = (folder: string): string[] => readdirSync(folder).map((name) => `${folder}/${name}`);
  const [kit, languages] = [filesIn('src/kit'), filesIn('src/languages')];
  mkdirSync('dist/languages');
  for (const file of languages)
    writeFileSync(`dist/languages/${basename(file, '.ts')}.js`, await dropInScript(resolve(file)));
  await writeModules([
    ...entries.values(),
    ...kit,
    ...languages,
    'src/loader/index.ts',
    'src/verify/index.ts',
    'src/verify/cli.ts',
  ]);
  writeTypes();
  writeFrameworkTypes();
  await writeEmbedPage();
  writeFileSync('dist/THIRD-PARTY-NOTICES', thirdPartyNotices());
  writeWordPressPlugin();
}
