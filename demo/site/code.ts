import { html, type TemplateResult } from 'lit';
import './copy-button.js';
import { tokensOf } from './tokens.js';

function coloured(source: string): unknown[] {
  return tokensOf(source).map(([text, kind]) => (kind ? html`<span class=${kind}>${text}</span>` : text));
}

/** Source text in colour. It can take the focus, since a long one scrolls. */
export function code(source: string, subject: string): TemplateResult {
  return html`<pre
    class="code"
    tabindex="0"
    role="group"
    aria-label=${subject}
  ><code>${coloured(source)}</code></pre>`;
}

/** A snippet on a prize ticket, whose stub copies it. */
export function ticket(source: string, subject: string): TemplateResult {
  return html`<div class="ticket">
    <div>
      ${code(source, subject)}
      <copy-button .text=${source} subject=${subject}></copy-button>
    </div>
  </div>`;
}
