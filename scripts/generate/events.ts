import type { GameEvent } from '../manifest.js';
import { exportedType, propertiesOf, typeText } from './source-types.js';

/** The events of the interface `details` in `file`. `module` exports their type as `alias`. */
export function eventsOf(file: string, details: string, alias: string, module: string): GameEvent[] {
  return propertiesOf(exportedType(file, details)).map(({ name, description, type }) => ({
    name,
    description,
    type: { text: `${alias}<'${name}'>`, references: [{ name: alias, module, start: 0, end: alias.length }] },
    detail: propertiesOf(type)
      .filter((field) => field.name !== 'game')
      .map((field) => ({ ...field, type: typeText(field.type) })),
  }));
}

export const events = eventsOf(
  'src/element/contract/events.ts',
  'Details',
  'ArcadeEvent',
  'dist/modules/index.js',
);
