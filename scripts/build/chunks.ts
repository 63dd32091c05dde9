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

/** A module's code as a function's. Exports are copied once, so no module may export a variable that changes. */
export function asFunction(code: string, parcels: Parcels): string {
  const edits: Edit[] = [];
  const exports: string[] = [];
  new Visitor({
    ImportDeclaration({ start, end, source, specifiers }) {
      const names = specifiers.map((specifier) => {
        if (specifier.type !== 'ImportSpecifier') throw new Error(`${source.value} is imported whole.`);
        return `${nameOf(specifier.imported)}:${specifier.local.name}`;
      });
      const text = names.length
        ? `let{${names.join()}}=__ran[${parcels.chunks.indexOf(parcels.at(source.value))}];`
        : '';
      edits.push({ start, end, text });
    },
    ExportNamedDeclaration({ start, end, specifiers }) {
      exports.push(...specifiers.map(({ local, exported }) => `${nameOf(exported)}:${nameOf(local)}`));
      edits.push({ start, end, text: '' });
    },
  }).visit(parseSync('chunk.js', code).program);
  return `(function(__ran,${LINK}){${edited(code, edits)}\nreturn{${exports.join()}}})`;
}
