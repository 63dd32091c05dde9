import type { CSSResult, ReactiveController, ReactiveElement } from 'lit';
import type { Game } from '../contract/game.js';
import type { Theming } from '../display/theming.js';
import type { Attributes } from '../settings/attributes.js';
import { layoutStyles } from './layout.styles.js';
import { screenStyles } from './screens.styles.js';
import { sizeRules } from './sizing.js';

/** A style sheet belongs to one document, so each connection makes its own, in place of Lit's shared one. */
export class StyleSheet implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #game: Game;
  readonly #attributes: Attributes;
  readonly #theming: Pick<Theming, 'theme'>;
  readonly #added: () => readonly (CSSResult | undefined)[];
  #adoptedRules = '';
  #adoptedTheme: Theming['theme'];

  constructor(
    host: ReactiveElement,
    game: Game,
    attributes: Attributes,
    theming: Pick<Theming, 'theme'>,
    added: () => readonly (CSSResult | undefined)[],
  ) {
    this.#host = host;
    this.#game = game;
    this.#attributes = attributes;
    this.#theming = theming;
    this.#added = added;
    host.addController(this);
  }

  hostConnected(): void {
    this.#adoptedRules = '';
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const { ownerDocument, shadowRoot } = this.#host;
    const view = ownerDocument.defaultView;
    const size = sizeRules(this.#game, this.#attributes);
    const added = this.#added().join('');
    const { theme } = this.#theming;
    if (!view || !shadowRoot || (size + added === this.#adoptedRules && theme === this.#adoptedTheme)) return;
    const css = [size, layoutStyles, ...screenStyles, this.#game.styles, added].join('');
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(theme?.styles(css) ?? css);
    shadowRoot.adoptedStyleSheets = [sheet];
    this.#adoptedRules = size + added;
    this.#adoptedTheme = theme;
  }
}
