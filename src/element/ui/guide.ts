import { html, type TemplateResult } from 'lit';
import type { GameContext, Panel } from '../contract/game.js';
import { guideStyles } from './guide.styles.js';

/** Of a game's text keys, those that have a second with `About` after it. */
export type GuideKey<Text extends string> = Text extends `${infer Key}About` ? Key : never;

/** One thing that a `guidePanel` explains. */
export interface GuideEntry<Key extends string = string> {
  /** The key of its name. The key with `About` after it says what it does. */
  readonly key: Key;
  readonly picture?: unknown;
  /** Small print, such as its figures. */
  readonly detail?: unknown;
}

/** A guide's entries under the key of each section's heading. */
type GuideSections<Heading extends string, Key extends string> = Readonly<
  Record<Heading, readonly GuideEntry<Key>[]>
>;

/** A panel that explains a game's things, and ends with `footnote`. An empty section is left out. */
export function guidePanel<Heading extends string, Key extends string>(
  context: { readonly text: (key: NoInfer<Heading | Key | `${Key}About`>) => string },
  contents: () => GuideSections<Heading, Key>,
  footnote: () => unknown,
): Panel<'guide'>;
export function guidePanel(
  context: Pick<GameContext, 'text'>,
  contents: () => GuideSections<string, string>,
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
    styles: guideStyles,
    render: () =>
      html`<div class="guide">
        ${Object.entries(contents())
          .filter(([, entries]) => entries.length)
          .map(section)}
        <button class="entry wide">${footnote()}</button>
      </div>`,
  };
}
