import type { GameEvent } from '../manifest.js';
import { exportedType, propertiesOf, typeText } from './source-types.js';

export const events: GameEvent[] = propertiesOf(
  exportedType('src/element/contract/events.ts', 'Details'),
).map(({ name, description, type }) => ({
  name,
  description,
  type: {
    text: `ArcadeEvent<'${name}'>`,
    references: [{ name: 'ArcadeEvent', module: 'dist/modules/index.js', start: 0, end: 11 }],
  },
  detail: propertiesOf(type).map((field) => ({ ...field, type: typeText(field.type) })),
}));
