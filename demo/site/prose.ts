import { html } from 'lit';

/** Text in which backticks mark code and `[words](address)` a link, as in the manifest's descriptions. */
export function prose(text: string): unknown[] {
  return text.split(/(`[^`]*`|\[[^\]]+\]\([^)]+\))/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [words, address] = part.slice(1, -1).split('](');
    return part.startsWith('[')
      ? html`<a href=${address ?? ''}>${words}</a>`
      : html`<code>${part.slice(1, -1)}</code>`;
  });
}
