// The guide and the map picker are fetched when they are first opened.

import { iconButton, ICONS } from '../../../kit/index.js';
import type { SiegeContext } from '../context.js';
import { mapName } from '../wording.js';

export function openGuide(context: SiegeContext): void {
  context.open(import('./guide.js').then(({ guide }) => guide(context)));
}

export function guideButton(context: SiegeContext): unknown {
  return iconButton(context.text('guide'), ICONS.guide, () => openGuide(context));
}

/** Opens the picker from the title or the result, unless the tag decides the map. */
export function pickerButton(context: SiegeContext): unknown {
  if (context.isFixed('map') || context.isFixed('path') || context.watching) return '';
  const name = mapName(context, context.world.settings.map);
  return iconButton(context.text(context.state === 'ready' ? 'map' : 'maps', { name }), ICONS.picker, () => {
    context.showTitle();
    context.open(import('./map-picker.js').then(({ mapPicker }) => mapPicker(context)));
  });
}
