import { html, nothing, type TemplateResult } from 'lit';
import { icon, iconButton, ICONS } from '../../../kit/index.js';
import type { BattleContext, BattleNames } from '../context.js';

const TURN_ICON = 'M9 4 4 9l5 5M4 9h9a7 7 0 0 1 7 7v3';
const BOMB_ICON = 'M4 14a6 6 0 1 0 12 0 6 6 0 1 0-12 0M14.5 9.5L18 6M17.5 2.5v.1M21.5 6.5v.1M21 3v.1';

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
