import { html, type TemplateResult } from 'lit';

/** Chinese, Japanese and Korean letters, and emoji. Each is about a square. */
const SQUARE = /[\u2e80-\uffff]/;
/** The ems that any other letter takes in a wide, heavy font. */
const LETTER = 0.74;

function emsOf(text: string): number {
  const letters: string[] = text.trim().match(/./gu) ?? [];
  return letters.reduce((sum, letter) => sum + (SQUARE.test(letter) ? 1.05 : LETTER), 0);
}

/** The ems of the longer line, when a name is set as evenly as it can be in two. */
function halfOf(name: string): number {
  const middle = name.length / 2;
  const ends = [name.lastIndexOf(' ', middle), name.indexOf(' ', middle)].filter((end) => end > 0);
  return Math.min(
    emsOf(name),
    ...ends.map((end) => Math.max(emsOf(name.slice(0, end)), emsOf(name.slice(end)))),
  );
}

/** A game's name, with the lengths from which CSS works out the size at which it fits. */
export function nameplate(name: string): TemplateResult {
  return html`<div class="nameplate">
    <div class="logo" part="logo" .style=${`--_whole:${emsOf(name)};--_half:${halfOf(name)}`}>${name}</div>
  </div>`;
}
