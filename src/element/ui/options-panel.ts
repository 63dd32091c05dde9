import { html, nothing, type TemplateResult } from 'lit';
import type { Panel, Preferences } from '../contract/game.js';
import type { ScreenModel } from './screen-model.js';

export function optionsPanel(model: ScreenModel): Panel {
  const { status, actions, text, game } = model;
  const option = (name: keyof Preferences, label: string = name): TemplateResult =>
    html`<button
      class="option"
      role="switch"
      aria-checked=${model.preferences[name]}
      @click=${() => actions.toggle(name)}
    >
      ${text(label)}
    </button>`;
  const render = (): unknown => [
    option('slow', status.underWay ? 'slowLater' : 'slow'),
    option('contrast'),
    game.cues ? option('cues') : nothing,
  ];
  return { heading: 'options', render };
}
