import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { minify } from 'terser';
import { build, type Plugin, type Rolldown } from 'vite';
import { tags } from '../games.js';
import { brotliBytes, checkLoaderBudget } from './budgets.js';
import { asFunction, type Chunks, filesFor, LINK, linked } from './chunks.js';
import { minifyTemplates } from './minify-templates.js';
import { noteBundledPackages } from './notices.js';

export const FOLDER = 'dist/arcade';
const LOADER = 'loader.js';
const CATALOGUE = resolve('src/loader/catalogue.ts');
const PURE = /\/src\/(kit|engine|browser|element)\//;
/**
 * A tag's chunk is named after its folder, as is one that would be called `index`. Those that are only imported by
 * others all have one name, which keeps the loader's lists short.
 */
function nameOf({ name, facadeModuleId }: { name: string; facadeModuleId?: string | null }): string {
  if (!facadeModuleId) return 'shared';
  return /^(element|index)$/.test(name) ? basename(dirname(facadeModuleId)) : name;
}

/** Chinese is built into the tags' modules, but the loader fetches it like any other language. */
function withoutChinese(): Plugin {
  const id = '\0no-chinese';
  return {
    name: 'without-chinese',
    enforce: 'pre',
    resolveId: (name, importer) =>
      name.endsWith('/strings.zh.js') && !importer?.includes('/src/languages/') ? id : null,
    load: (name) => (name === id ? 'export const zh = {};' : null),
  };
}

function withPace(): Plugin {
  return {
    name: 'with-pace',
    enforce: 'pre',
    resolveId: (name) => (name === './pace.js' ? resolve('src/loader/pace.ts') : null),
  };
}

async function bundle(entry: string, plugins: Plugin[]): Promise<Rolldown.OutputChunk[]> {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [...plugins, minifyTemplates(), noteBundledPackages()],
    build: {
      write: false,
      target: 'es2022',
      minify: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        // A game imports the whole kit, and should get only what it uses.
        treeshake: { moduleSideEffects: (id) => !PURE.test(id.replaceAll('\\', '/')) },
        output: {
          chunkFileNames: (chunk) => `${nameOf(chunk)}-[hash:6].js`,
          hashCharacters: 'base36',
          minifyInternalExports: true,
          comments: { legal: true },
        },
      },
    },
  });
  const files = [built].flat().flatMap((each) => ('output' in each ? each.output : []));
  return files.filter((file) => file.type === 'chunk');
}

async function write(file: string, source: string): Promise<void> {
  const { code = '' } = await minify(source, { module: true, ecma: 2020, compress: { passes: 2 } });
  // Brackets have the browser compile a chunk's function as it arrives, off the main thread.
  writeFileSync(`${FOLDER}/${file}`, code.replace(/(?<=^export default)\s*\(?(function.*\})\)?;?$/s, '($1)'));
}

/** Renames the languages' files with one hash for them all, since the loader has to list them. */
function sharingOneHash(chunks: readonly Rolldown.OutputChunk[]): (text: string) => string {
  const keys = chunks
    .filter(({ facadeModuleId }) => facadeModuleId?.includes('/src/languages/'))
    .map(({ fileName }) => basename(fileName, '.js'));
  const hash = createHash('sha256').update(keys.join()).digest('hex').slice(0, 6);
  return (text) => keys.reduce((text, key) => text.replaceAll(key, key.replace(/\w+$/, hash)), text);
}

function checkSizes(chunks: Chunks): void {
  const bytes = new Map<string, number>();
  const check = (name: string, files: readonly string[]): void => {
    let total = 0;
    for (const file of [LOADER, ...files]) {
      const size = bytes.get(file) ?? brotliBytes(readFileSync(`${FOLDER}/${file}`));
      bytes.set(file, size);
      total += size;
    }
    console.error(
      `${FOLDER}: ${name}`.padEnd(26),
      `${checkLoaderBudget(name, total).toFixed(1)} kB under Brotli`,
    );
  };
  check('loader', []);
  for (const chunk of chunks.values())
    if (tags.includes(nameOf(chunk))) check(nameOf(chunk), filesFor(chunk.fileName, chunks));
}

/** Writes dist/arcade: first the chunks that the catalogue leads to, and then the loader, with their names in it. */
export async function writeLoader(): Promise<void> {
  const built = await bundle(CATALOGUE, [withoutChinese(), withPace()]);
  const chunks: Chunks = new Map(built.map((chunk) => [chunk.fileName, chunk]));
  const renamed = sharingOneHash(built);
  let catalogue = `import { link as ${LINK} } from './link.js';`;
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const chunk of built) {
    if (chunk.isEntry) catalogue += renamed(linked(chunk, chunks));
    else await write(renamed(chunk.fileName), asFunction(linked(chunk, chunks)));
  }
  const linkedCatalogue: Plugin = {
    name: 'linked-catalogue',
    load: (id) => (resolve(id) === CATALOGUE ? catalogue : null),
  };
  for (const { code } of await bundle(resolve('src/loader/script.ts'), [linkedCatalogue]))
    await write(LOADER, code);
  checkSizes(chunks);
}
