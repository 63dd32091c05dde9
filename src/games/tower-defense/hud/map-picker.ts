import { html, type TemplateResult } from 'lit';
import { artIcon, button, type Panel, Random } from '../../../kit/index.js';
import { thumbnailOf } from '../art/ground.js';
import { perKind } from '../art/per-kind.js';
import { firstEdition } from '../rules/balance.js';
import { layBoard } from '../rules/board.js';
import { MAP_NAMES, type MapName } from '../rules/maps.js';
import type { SiegeContext } from '../context.js';

const thumbnail = perKind((map: MapName) => thumbnailOf(layBoard(firstEdition, map, '', new Random(map))));

function nameOf(context: SiegeContext, map: string): string {
  return context.text('mapNames').split('|')[MAP_NAMES.findIndex((name) => name === map)] ?? map;
}

function mapButton(context: SiegeContext, map: MapName): TemplateResult {
  const chosen = context.world.settings.map === map;
  const choose = (): void => {
    context.choose('map', map);
    context.open(undefined);
  };
  return html`<button class="map ${chosen ? 'first' : ''}" aria-pressed=${chosen} @click=${choose}>
    ${artIcon(context.painter, thumbnail(map))}${nameOf(context, map)}
  </button>`;
}

function mapPicker(context: SiegeContext): Panel {
  return {
    heading: 'maps',
    render: () => html`<div class="maps">${MAP_NAMES.map((map) => mapButton(context, map))}</div>`,
  };
}

/** Opens the picker from the title or the result, unless the tag decides the map. */
export function pickerButton(context: SiegeContext): unknown {
  if (context.isFixed('map') || context.isFixed('path') || context.watching) return '';
  const name = nameOf(context, context.world.settings.map);
  return button(context.text(context.state === 'ready' ? 'map' : 'maps', { name }), () => {
    context.showTitle();
    context.open(mapPicker(context));
  });
}
