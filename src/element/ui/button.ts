import { html, type TemplateResult } from 'lit';
import { icon } from './icons.js';

/** A button of a screen. The one with an icon's `path` is the screen's main button. */
export function button(label: string, action: () => void, path?: string): TemplateResult {
  return html`<button
    class=${path ? 'button first' : 'button'}
    part=${path ? 'button primary-button' : 'button'}
    @click=${action}
  >
    ${path && icon(path)}${label}
  </button>`;
}
