import { html, type TemplateResult } from 'lit';
import type { GameContext, Panel } from '../contract/game.js';

export interface GuideEntry {
  /** The key of its name. The key with `About` after it says what it does. */
  readonly key: string;
  readonly picture?: unknown;
  /** Small print, such as its figures. */
  readonly detail?: unknown;
}

/** A guide's entries under the key of each section's heading. */
export type GuideSections = Readonly<Record<string, readonly GuideEntry[]>>;

/** A panel that explains a game's things, and ends with `footnote`. The game's styles must include `guideStyles`. */
export function guidePanel(
  context: Pick<GameContext, 'text'>,
  contents: () => GuideSections,
  footnote: () => unknown,
): Panel {
  // Entries take the focus, so that keys and a gamepad can scroll through them.
  const entry = ({ key, picture, detail }: GuideEntry, first: boolean): TemplateResult =>
    html`<button class="entry ${first ? 'first' : ''}">
      ${picture}<span
        ><b>${context.text(key)}</b> ${context.text(`${key}About`)}<small>${detail}</small></span
      >
    </button>`;
  const section = ([heading, entries]: [string, readonly GuideEntry[]], place: number): TemplateResult =>
    html`<h3>${context.text(heading)}</h3>
      ${entries.map((one, index) => entry(one, !place && !index))}`;
  return {
    heading: 'guide',
    render: () =>
      html`<div class="guide">
        ${Object.entries(contents()).map(section)}
        <button class="entry wide">${footnote()}</button>
      </div>`,
  };
}
