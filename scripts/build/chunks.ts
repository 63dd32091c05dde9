// Rewrites a bundler's ES modules as the chunks that src/loader/link.ts runs.
import { basename } from 'node:path';
import { type ESTree, parseSync, type Rolldown, Visitor } from 'vite';

export type Chunks = ReadonlyMap<string, Rolldown.OutputChunk>;

/** The name by which a chunk calls `link`. */
export const LINK = '__link';

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const keyOf = (file: string): string => basename(file, '.js');
const nameOf = (name: ESTree.ModuleExportName): string => ('name' in name ? name.name : name.value);

/** A chunk's file after all that it imports, each after its own imports. */
export function filesFor(file: string, chunks: Chunks, importers: readonly string[] = []): string[] {
  if (importers.includes(file)) throw new Error(`Chunks import each other: ${importers.join(', ')}.`);
  const imported = chunks.get(file)?.imports.flatMap((each) => filesFor(each, chunks, [...importers, file]));
  return [...new Set(imported), file];
}

function edited(code: string, edits: readonly Edit[]): string {
  return [...edits]
    .sort((a, b) => b.start - a.start)
    .reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), code);
}

/** The chunk's code, with each `import()` of another chunk as a call of `link`. */
export function linked({ code, fileName }: Rolldown.OutputChunk, chunks: Chunks): string {
  const present = filesFor(fileName, chunks);
  const edits: Edit[] = [];
  new Visitor({
    ImportExpression({ start, end, source }) {
      if (source.type !== 'Literal') return;
      const target = basename(String(source.value));
      const files = filesFor(target, chunks).filter((file) => file === target || !present.includes(file));
      edits.push({ start, end, text: `${LINK}(${JSON.stringify(files.map(keyOf))})` });
    },
  }).visit(parseSync('chunk.js', code).program);
  return edited(code, edits);
}

/** A module's code as a function's. Exports are copied once, so no module may export a variable that changes. */
export function asFunction(code: string): string {
  const edits: Edit[] = [];
  const exports: string[] = [];
  new Visitor({
    ImportDeclaration({ start, end, source, specifiers }) {
      const names = specifiers.map((specifier) => {
        if (specifier.type !== 'ImportSpecifier') throw new Error(`${source.value} is imported whole.`);
        return `${nameOf(specifier.imported)}:${specifier.local.name}`;
      });
      const text = names.length
        ? `const{${names.join()}}=__ran[${JSON.stringify(keyOf(source.value))}];`
        : '';
      edits.push({ start, end, text });
    },
    ExportNamedDeclaration({ start, end, specifiers }) {
      exports.push(...specifiers.map(({ local, exported }) => `${nameOf(exported)}:${nameOf(local)}`));
      edits.push({ start, end, text: '' });
    },
  }).visit(parseSync('chunk.js', code).program);
  return `export default(function(__ran,${LINK}){${edited(code, edits)}\nreturn{${exports.join()}}})`;
}
