import { type Plugin, Visitor } from 'vite';

/**
 * Turns each `import()` into an ordinary import, for a script that holds everything anyway. The bundler would
 * otherwise add a preloader, and wrap every module that the import reaches in a function.
 */
export function inlineImports(): Plugin {
  return {
    name: 'inline-imports',
    transform: {
      filter: { id: /\.[jt]s$/, code: /\bimport\(/ },
      handler(source) {
        const imports: string[] = [];
        let code = '';
        let copied = 0;
        new Visitor({
          ImportExpression({ start, end, source: specifier }) {
            if (specifier.type !== 'Literal') return;
            const name = `inlinedImport${imports.length}`;
            imports.push(`import * as ${name} from ${JSON.stringify(specifier.value)};`);
            code += `${source.slice(copied, start)}Promise.resolve(${name})`;
            copied = end;
          },
        }).visit(this.parse(source));
        return { code: [code + source.slice(copied), ...imports].join('\n'), map: null };
      },
    },
  };
}
