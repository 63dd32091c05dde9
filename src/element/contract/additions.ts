import type { CSSResult } from 'lit';

/** The places on the screens where an extra, such as sharing, can add markup. */
export type Place = 'title' | 'result' | 'actions' | 'hud' | 'tools';

/** What the extras that a tag uses add to its screens. */
export interface Additions {
  readonly styles: readonly CSSResult[];
  /** A best score to show in place of the all-time one, with the key of its label. */
  readonly best: { readonly key: string; readonly score: number } | undefined;
  markup(place: Place): unknown;
}
