import { html, nothing, type TemplateResult } from 'lit';
import { icon, iconButton, ICONS } from '../../../kit/index.js';
import type { BattleContext, BattleNames } from '../context.js';

const TURN_ICON = 'M9 4 4 9l5 5M4 9h9a7 7 0 0 1 7 7v3';
/** The burst that the pickup and the gauge show. */
const BOMB_ICON =
  'M12 2 13.9 7.4 19.1 4.9 16.6 10.1 22 12 16.6 13.9 19.1 19.1 13.9 16.6 12 22 10.1 16.6 4.9 19.1 7.4 13.9 2 12 7.4 10.1 4.9 4.9 10.1 7.4z';

function holdButton(
  action: BattleNames['action'],
  label: string,
  path: string,
  disabled = false,
): TemplateResult {
  return html`<button
    class="hold"
    data-hold=${action}
    tabindex="-1"
    aria-label=${label}
    aria-disabled=${disabled}
  >
    ${icon(path)}
  </button>`;
}

/** The buttons that a mouse or a finger uses in flight. */
export function flightButtons({ world, text }: BattleContext): unknown {
  const count = world.ship.bombs;
  return [
    (['turnLeft', 'turnRight'] as const).map((action) => holdButton(action, text(action), TURN_ICON)),
    world.balance.bombs ? holdButton('bomb', text('useBomb', { count }), BOMB_ICON, !count) : nothing,
  ];
}

export function guideButton(context: BattleContext): TemplateResult {
  return iconButton(context.text('guide'), ICONS.guide, () =>
    context.open(import('./guide.js').then(({ guide }) => guide(context))),
  );
}
