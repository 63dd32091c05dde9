import { type Plugin, Visitor } from 'vite';
import { type Edit, edited } from './edits.js';

/** Leaves each game's `seedMatters` out of its rules, since only `verify` asks it, and that is in no script. */
export function withoutChecks(): Plugin {
  return {
    name: 'without-checks',
    transform: {
      filter: { id: /\/src\/games\/.*\/rules\/index\.ts$/ },
      handler(source) {
        const edits: Edit[] = [];
        new Visitor({
          Property({ start, end, key }) {
            if (key.type === 'Identifier' && key.name === 'seedMatters')
              edits.push({ start, end, text: '...{}' });
          },
        }).visit(this.parse(source));
        return { code: edited(source, edits), map: null };
      },
    },
  };
}
