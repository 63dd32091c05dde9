import type { ReactiveController, ReactiveElement } from 'lit';
import type { Game } from '../contract/game.js';
import type { Attributes } from '../settings/attributes.js';
import { layoutStyles } from './layout.styles.js';
import { screenStyles } from './screens.styles.js';
import { sizeRules } from './sizing.js';

/** A style sheet belongs to one document, so each connection makes its own, in place of Lit's shared one. */
export class StyleSheet implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #game: Game;
  readonly #attributes: Attributes;
  #adoptedSize = '';

  constructor(host: ReactiveElement, game: Game, attributes: Attributes) {
    this.#host = host;
    this.#game = game;
    this.#attributes = attributes;
    host.addController(this);
  }

  hostConnected(): void {
    this.#adoptedSize = '';
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const { ownerDocument, shadowRoot } = this.#host;
    const view = ownerDocument.defaultView;
    const size = sizeRules(this.#game, this.#attributes);
    if (!view || !shadowRoot || size === this.#adoptedSize) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync([layoutStyles, screenStyles, this.#game.styles, size].join(''));
    shadowRoot.adoptedStyleSheets = [sheet];
    this.#adoptedSize = size;
  }
}
