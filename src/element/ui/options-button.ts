import { html, type TemplateResult } from 'lit';
import { bring, onDemand } from '../../engine/on-demand.js';
import { icon, ICONS } from './icons.js';
import { optionsPanel } from './options-panel.js';
import type { ScreenModel } from './screen-model.js';

const PANEL = onDemand(optionsPanel);

export function optionsButton(model: ScreenModel): TemplateResult {
  const label = model.text('options');
  const open = (): void =>
    model.actions.open(PANEL.code?.(model) ?? bring(PANEL).then((panel) => panel(model)));
  return html`<button class="button round" part="button" aria-label=${label} title=${label} @click=${open}>
    ${icon(ICONS.options)}
  </button>`;
}
