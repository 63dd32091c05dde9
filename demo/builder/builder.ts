import { html, nothing, type TemplateResult } from 'lit';
import { type GameDeclaration, games } from '../../scripts/manifest.js';
import { editorFor } from '../editors/editor-list.js';
import { bulbs } from '../site/bulbs.js';
import { cabinet, paintOf } from '../site/cabinet.js';
import { LightElement } from '../site/light-element.js';
import { prose } from '../site/prose.js';
import { switches } from '../site/switches.js';
import { tool } from '../site/tool.js';
import type { Bench } from './bench.js';
import { BoardPreview } from './board-preview.js';
import { EventLog } from './event-log.js';
import { type Format, FORMATS, HTML } from './formats/format-list.js';
import { OwnFiles } from './own-files.js';
import { Panel } from './panel.js';
import { Preview } from './preview.js';
import { type Purpose, purposeOf, PURPOSES, withPurpose } from './purposes.js';
import { Setup } from './setup.js';
import { takeAway } from './take-away.js';
import { type Manner, Workspace } from './workspace.js';

/** Safari throws if the address changes as often as a slider does. */
const ADDRESS_DELAY_MS = 150;
/** A game up to this many pixels wide leaves room for the download beside it. */
const WIDEST_NARROW = 420;

/** Keeps the address, the preview, the controls and the snippet in step with the setup. */
export class EmbedBuilder extends LightElement implements Bench {
  readonly files = new OwnFiles();
  readonly preview = new Preview(this.files, () => this.requestUpdate());
  readonly #workspace = new Workspace();
  readonly #panel = new Panel(this);
  readonly #board = new BoardPreview(this);
  readonly #log = new EventLog();
  #format = HTML;
  #phone = false;
  /** The games whose editor has been asked for, or has had a drawing to show. */
  readonly #editing = new Set<GameDeclaration>();
  #addressTimer = 0;

  constructor() {
    super();
    for (const { name } of games.flatMap(({ events }) => events))
      if (name !== 'game-error')
        this.addEventListener(name, (event) => this.#log.add(name, Reflect.get(event, 'detail')));
    this.addEventListener('game-error', ({ type, detail }) =>
      this.#log.add(type, this.preview.reworded(detail)),
    );
    addEventListener('hashchange', () => this.#readAddress());
    this.#readAddress();
  }

  get setup(): Setup {
    return this.#workspace.setup;
  }

  get canUndo(): boolean {
    return this.#workspace.canUndo;
  }

  get canRedo(): boolean {
    return this.#workspace.canRedo;
  }

  set(name: string, text: string, manner: Manner = 'typed'): void {
    this.#workspace.change(this.setup.with(name, text), manner, name);
    this.#changed();
  }

  replace(setup: Setup): void {
    this.#workspace.change(setup, 'replaced');
    this.#changed();
  }

  undo(): void {
    this.#workspace.undo();
    this.#changed();
  }

  redo(): void {
    this.#workspace.redo();
    this.#changed();
  }

  openEditor(): void {
    this.#editing.add(this.setup.game);
    this.requestUpdate();
    void this.updateComplete.then(() => this.querySelector<HTMLElement>('#editor')?.focus());
  }

  get #link(): string {
    const { query } = this.setup;
    if (this.#format !== HTML) query.set('format', this.#format.name);
    if (this.#phone) query.set('preview', 'phone');
    return new URL(`#${query.toString()}`, location.href).href;
  }

  /** An address that names no game leaves the last visit's setup in place. */
  #readAddress(): void {
    clearTimeout(this.#addressTimer);
    const query = new URLSearchParams(location.hash.slice(1));
    if (query.has('game')) this.#workspace.change(Setup.read(query), 'replaced');
    this.#format = FORMATS.find(({ name }) => name === query.get('format')) ?? HTML;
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
    this.#workspace.chooseGame(game);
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

  protected override willUpdate(): void {
    this.preview.show(this.setup);
    if (this.setup.drawing) this.#editing.add(this.setup.game);
  }

  #choices(): TemplateResult {
    const { setup } = this;
    const purpose = purposeOf(setup);
    const card = ({ name, summary }: Purpose): TemplateResult =>
      html`<b>${name}</b> <small>${summary}</small>`;
    return html`<div class="choose">
      <h1 class="sign">${bulbs('Builder')}</h1>
      ${switches('Game', games, setup.game, this.#chooseGame, ({ displayName }) => displayName)}
      <div class="purposes">
        ${switches('What it is for', PURPOSES, purpose, (chosen) => this.replace(withPurpose(setup, chosen)), card)}
        <p class="note" aria-live="polite">${prose(purpose.advice)}</p>
      </div>
    </div>`;
  }

  #cabinet(): TemplateResult {
    const { game } = this.setup;
    const phoneSwitch = html`<label class="check">
      <input type="checkbox" name="phone" .checked=${this.#phone} @change=${this.#togglePhone} /> Phone width
    </label>`;
    return html`<div class="cabinet ${this.#phone ? 'phone' : ''}" data-paint=${paintOf(games.indexOf(game))}>
      ${cabinet(`<${game.tagName}>`, this.preview.element, phoneSwitch)}
    </div>`;
  }

  #editor(): unknown {
    const editor = editorFor(this.setup.game);
    if (!editor) return nothing;
    if (this.#editing.has(this.setup.game)) return editor.render(this);
    return html`<button type="button" class="button" @click=${this.openEditor}>${editor.invitation}</button>`;
  }

  protected override render(): TemplateResult {
    const { setup } = this;
    const width = setup.typed.get('width') ?? '';
    const narrow = !width.includes('%') && (parseFloat(width) || setup.game.field.width) <= WIDEST_NARROW;
    return html`${this.#choices()}
      <div class="stage ${narrow ? 'narrow' : ''}">
        <div class="bench">
          <section class="panel card">
            <header>
              <h2>Settings</h2>
              <div class="tools">
                ${tool('Undo', () => this.undo(), this.canUndo)}
                ${tool('Redo', () => this.redo(), this.canRedo)}
                ${tool('Reset all', () => this.replace(new Setup(setup.game)), setup.typed.size > 0)}
              </div>
            </header>
            ${this.#panel.render()}
          </section>
          ${this.#cabinet()}
        </div>
        ${this.#board.render(setup, this.preview.element)} ${this.#editor()}
        ${takeAway(this, this.#format, this.#chooseFormat, this.#link)}
        <details class="events card">
          <summary>The game’s events, for developers</summary>
          ${this.#log}
        </details>
      </div>`;
  }
}

customElements.define('embed-builder', EmbedBuilder);
