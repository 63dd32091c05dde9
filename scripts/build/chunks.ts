// Rewrites a bundler's ES modules as the chunks that src/loader/link.ts runs.
import { type ESTree, parseSync, type Rolldown, Visitor } from 'vite';
import { type Edit, edited } from './edits.js';
import type { Parcels } from './parcels.js';

/** The name by which a chunk calls `link`. */
export const LINK = '__link';

const nameOf = (name: ESTree.ModuleExportName): string => ('name' in name ? name.name : name.value);

/** The chunk's code, with each `import()` of another chunk as a call of `link`. */
export function linked(chunk: Rolldown.OutputChunk, parcels: Parcels): string {
  const { code } = chunk;
  const edits: Edit[] = [];
  new Visitor({
    ImportExpression({ start, end, source }) {
      if (source.type !== 'Literal') return;
      const files = parcels.filesFor(parcels.at(String(source.value)), chunk);
      edits.push({ start, end, text: `${LINK}(${files.map((file) => JSON.stringify(file)).join()})` });
    },
  }).visit(parseSync('chunk.js', code).program);
  return edited(code, edits);
}

/**
 * A chunk's exports as an expression or a pattern, with the local name of each. They go by position, which takes fewer
 * bytes, unless an `import()` reads them by name.
 */
function exportsOf(
  { exports, isDynamicEntry }: Rolldown.OutputChunk,
  locals: ReadonlyMap<string, string>,
): string {
  if (isDynamicEntry) return `{${[...locals].map((pair) => pair.join(':')).join()}}`;
  return `[${exports
    .map((name) => locals.get(name))
    .join()
    .replace(/,+$/, '')}]`;
}

/** A chunk as a function. Exports are copied once, so no module may export a variable that changes. */
export function asFunction(chunk: Rolldown.OutputChunk, parcels: Parcels): string {
  const code = linked(chunk, parcels);
  const edits: Edit[] = [];
  const exported = new Map<string, string>();
  new Visitor({
    ImportDeclaration({ start, end, source, specifiers }) {
      const from = parcels.at(source.value);
      const locals = specifiers.map((specifier) => {
        if (specifier.type !== 'ImportSpecifier') throw new Error(`${source.value} is imported whole.`);
        return [nameOf(specifier.imported), specifier.local.name] as const;
      });
      const text = `let${exportsOf(from, new Map(locals))}=__ran[${parcels.chunks.indexOf(from)}];`;
      edits.push({ start, end, text: locals.length ? text : '' });
    },
    ExportNamedDeclaration({ start, end, specifiers }) {
      for (const specifier of specifiers) exported.set(nameOf(specifier.exported), nameOf(specifier.local));
      edits.push({ start, end, text: '' });
    },
  }).visit(parseSync('chunk.js', code).program);
  return `(function(__ran,${LINK}){${edited(code, edits)}\nreturn${exportsOf(chunk, exported)}})`;
}
