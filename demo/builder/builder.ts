import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type GameDeclaration, games } from '../../scripts/manifest.js';
import { nearest } from '../../src/engine/lists.js';
import { editorFor } from '../editors/editor-list.js';
import { bulbs } from '../site/bulbs.js';
import { cabinet, paintOf } from '../site/cabinet.js';
import { LightElement } from '../site/light-element.js';
import { switches } from '../site/switches.js';
import { DiskPictures } from './disk-pictures.js';
import { EventLog } from './event-log.js';
import type { Bench } from './bench.js';
import { panel } from './panel.js';
import { Preview } from './preview.js';
import { Setup } from './setup.js';
import { type Format, FORMATS } from './snippets.js';
import { snippetCard } from './snippet-card.js';

/** Safari throws if the address changes as often as a slider does. */
const ADDRESS_DELAY_MS = 150;

/** Owns the setup, and keeps the address, the preview, the controls and the snippet in step with it. */
export class EmbedBuilder extends LightElement implements Bench {
  setup = new Setup(nearest(games, 0));
  readonly pictures = new DiskPictures();
  readonly preview = new Preview(this.pictures);
  readonly #log = new EventLog();
  /** The setups of the games that were looked at before, so that switching loses nothing. */
  readonly #setAside = new Map<GameDeclaration, Setup>();
  #format = nearest(FORMATS, 0);
  #phone = false;
  #addressTimer = 0;

  constructor() {
    super();
    for (const { name } of games.flatMap(({ events }) => events)) this.addEventListener(name, this.#log.hear);
    // The preview has a new problem to show, or a new game with colours of its own.
    for (const type of ['game-error', 'game-ready']) this.addEventListener(type, () => this.requestUpdate());
    addEventListener('hashchange', () => this.#readAddress());
    this.#readAddress();
  }

  set(name: string, text: string): void {
    this.setup = this.setup.with(name, text);
    this.#changed();
  }

  get #link(): string {
    const { query } = this.setup;
    if (this.#format !== FORMATS[0]) query.set('format', this.#format.name);
    if (this.#phone) query.set('preview', 'phone');
    return new URL(`#${query.toString()}`, location.href).href;
  }

  #readAddress(): void {
    clearTimeout(this.#addressTimer);
    const query = new URLSearchParams(location.hash.slice(1));
    this.setup = Setup.read(query);
    this.#format = FORMATS.find(({ name }) => name === query.get('format')) ?? nearest(FORMATS, 0);
    this.#phone = query.get('preview') === 'phone';
    this.requestUpdate();
  }

  #changed(): void {
    this.requestUpdate();
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(
      () => history.replaceState(null, '', this.#link),
      ADDRESS_DELAY_MS,
    );
  }

  readonly #chooseGame = (game: GameDeclaration): void => {
    this.#setAside.set(this.setup.game, this.setup);
    this.setup = this.#setAside.get(game) ?? new Setup(game);
    this.#log.clear();
    this.#changed();
  };

  readonly #chooseFormat = (format: Format): void => {
    this.#format = format;
    this.#changed();
  };

  #togglePhone(): void {
    this.#phone = !this.#phone;
    this.#changed();
  }

  #reset(): void {
    this.setup = new Setup(this.setup.game);
    this.#changed();
  }

  protected override willUpdate(): void {
    this.preview.show(this.setup);
  }

  protected override render(): TemplateResult {
    const { setup, preview } = this;
    const { game } = setup;
    const phoneSwitch = html`<label class="check">
      <input type="checkbox" name="phone" .checked=${this.#phone} @change=${this.#togglePhone} /> Phone width
    </label>`;
    return html`<div class="choose">
        <h1 class="sign">${bulbs('Builder')}</h1>
        ${switches('Game', games, game, this.#chooseGame, ({ displayName }) => displayName)}
      </div>
      <div class="stage" style="--field-width: ${this.#phone ? 300 : game.field.width}">
        <div class="cabinet ${this.#phone ? 'phone' : ''}" data-paint=${paintOf(games.indexOf(game))}>
          ${cabinet(`<${game.tagName}>`, preview.element, phoneSwitch)}
        </div>
        ${this.#log}
      </div>
      <section class="panel card">
        <header>
          <h2>Settings</h2>
          <button type="button" class="plain" @click=${this.#reset}>Reset all</button>
        </header>
        ${keyed(game, panel(this))}
      </section>
      ${editorFor(game)?.render(this)}
      ${snippetCard(setup, preview.refused, this.#format, this.#chooseFormat, this.#link)}`;
  }
}

customElements.define('embed-builder', EmbedBuilder);
