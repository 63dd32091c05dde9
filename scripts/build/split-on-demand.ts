import { type Plugin, Visitor } from 'vite';
import { type Edit, edited } from './edits.js';

/** Turns each `onDemand(name)` into an `import()` of the file that `name` is imported from. See src/engine/on-demand.ts. */
export function splitOnDemand(): Plugin {
  return {
    name: 'split-on-demand',
    transform: {
      filter: { id: /\/src\/.*\.ts$/, code: /\bonDemand\(/ },
      handler(source, id) {
        const program = this.parse(source);
        const imports = program.body.filter((statement) => statement.type === 'ImportDeclaration');
        const edits: Edit[] = [];
        new Visitor({
          CallExpression({ start, end, callee, arguments: [argument] }) {
            if (callee.type !== 'Identifier' || callee.name !== 'onDemand') return;
            const name = argument?.type === 'Identifier' ? argument.name : '';
            const from = imports.find(({ specifiers }) => specifiers[0]?.local.name === name);
            if (from?.specifiers.length !== 1)
              throw new Error(`${id}: onDemand takes the only value that is imported from a file.`);
            edits.push(
              { start: from.start, end: from.end, text: '' },
              { start, end, text: `({ fetch: async () => (await import(${from.source.raw})).${name} })` },
            );
          },
        }).visit(program);
        return { code: edited(source, edits), map: null };
      },
    },
  };
}
