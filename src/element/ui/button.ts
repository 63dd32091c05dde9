import { html, type TemplateResult } from 'lit';
import { icon } from './icons.js';

/** A button of a screen. The one with an icon's `path` is the screen's main button. */
export function button(label: unknown, action: () => void, path?: string, busy = false): TemplateResult {
  return html`<button
    class=${path ? 'button first' : 'button'}
    part=${path ? 'button primary-button' : 'button'}
    aria-busy=${busy}
    @click=${action}
  >
    ${path && icon(path)}${label}
  </button>`;
}
