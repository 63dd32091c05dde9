import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { Cabinet } from './parts.js';
import { frame } from './ui/shell.js';
import type { Game, State, Strings } from './contract/game.js';
import { layoutStyles } from './ui/layout.styles.js';
import { screenStyles } from './ui/screens.styles.js';
import { sizeRules } from './ui/sizing.js';
import { isStrings } from './settings/words.js';

/**
 * What every game's element is to its page.
 *
 * @slot title - Takes the place of the game's name on the title screen, for a logo.
 * @slot game-over - Shown on the result screen of a played run, for a coupon or a link.
 * @csspart frame - The field and everything over it.
 * @csspart hud - What a game shows over the field during a run.
 * @csspart screen - Any screen.
 * @csspart title-screen - The title screen.
 * @csspart pause-screen - The pause screen.
 * @csspart result-screen - The result screen.
 * @csspart progress - The progress bar while sprites load.
 * @csspart logo - The game's name on the title screen.
 * @csspart best - The best score on the title screen.
 * @csspart hint - The controls on the title screen.
 * @csspart card - The card of the pause, result and options screens.
 * @csspart heading - A card's heading.
 * @csspart score - The score on the result screen.
 * @csspart new-best - The mark of a new best score.
 * @csspart stats - The figures on the result screen.
 * @csspart button - Any button of a screen.
 * @csspart primary-button - A screen's main button.
 * @csspart toolbar - The pause, mute and full screen buttons.
 * @csspart tool - One of those buttons.
 * @csspart count - The count-in after a pause.
 * @csspart replay - The badge that marks a replay.
 * @cssprop --arcade-accent - The colour of main buttons and highlights.
 * @cssprop --arcade-on-accent - The colour of text on the accent.
 * @cssprop --arcade-paper - The colour of cards.
 * @cssprop --arcade-ink - The colour of text on cards.
 * @cssprop --arcade-font - The font family of all text.
 * @cssprop --arcade-radius - The radius of the field's corners.
 * @cssprop --arcade-focus - The colour of the focus ring around the field.
 */
export abstract class ArcadeElement extends LitElement {
  static {
    // The first render leads to `ready` and so to a second, of which Lit's development build would warn.
    this.disableWarning?.('change-in-update');
  }

  readonly #cabinet: Cabinet;
  #connection: AbortController | undefined;
  #adoptedSize = '';

  protected constructor(game: Game) {
    super();
    this.#cabinet = new Cabinet(this, game);
  }

  /** `loading`, `ready`, `playing`, `paused` or `over`. CSS matches it with `:state()`. */
  get state(): State {
    return this.#cabinet.state;
  }

  /** The score of the current or last run. */
  get score(): number {
    return this.#cabinet.world.score;
  }

  /** The best score saved for this game, difficulty and set of overrides. */
  get best(): number {
    return this.#cabinet.session.best;
  }

  /** Replaces any of the game's text, by key. */
  get strings(): Strings | undefined {
    return this.#cabinet.words.custom;
  }

  set strings(strings: Strings | null | undefined) {
    const { words, attributes } = this.#cabinet;
    words.custom = isStrings(strings) ? strings : undefined;
    if (strings && !words.custom)
      attributes.refuse('bad-attribute', 'strings', 'It takes an object of texts.', strings);
    this.requestUpdate();
  }

  /** Begins a new run, ending any current one first, and takes the focus. While loading, it waits. */
  start(): void {
    const cabinet = this.#cabinet;
    cabinet.guard(() => cabinet.session.start());
    this.requestUpdate();
    this.#pauseIfRemoved();
  }

  /** Pauses a running game. */
  pause(): void {
    this.#cabinet.session.pause('host');
  }

  /** Resumes a paused game, and takes the focus. */
  resume(): void {
    this.#cabinet.session.resume();
    this.#pauseIfRemoved();
  }

  /** Ends the run with the outcome `quit`. */
  stop(): void {
    const cabinet = this.#cabinet;
    cabinet.guard(() => cabinet.session.stop());
  }

  /** Gives the game the keyboard and the gamepad. */
  override focus(options?: FocusOptions): void {
    this.#cabinet.focus.frame?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptedSize = '';
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#connection = undefined;
    this.#cabinet.disconnect();
  }

  protected readSetting(name: string): unknown {
    return this.#cabinet.attributes.get(name);
  }

  protected writeSetting(name: string, input: unknown): void {
    this.#cabinet.attributes.set(name, input);
    this.requestUpdate();
  }

  protected override update(changes: PropertyValues): void {
    const { words, focus } = this.#cabinet;
    words.follow(this);
    this.#adoptStyles();
    focus.across(() => super.update(changes));
  }

  protected override render(): TemplateResult {
    return frame(this.#cabinet);
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    if (!this.#connection) this.#connect();
    // Listeners in scripts further down the page would miss what is raised while it is being parsed.
    if (this.ownerDocument.readyState === 'loading') return;
    const cabinet = this.#cabinet;
    cabinet.settle();
    // A page that has called `start()` wants the game now, wherever it is.
    if (cabinet.session.startsWhenLoaded) cabinet.sprites.hurry();
    if (!cabinet.sprites.awaited) cabinet.guard(() => cabinet.session.loaded());
  }

  #connect(): void {
    const { focus, animator, controls } = this.#cabinet;
    const view = this.ownerDocument.defaultView;
    if (!view || !focus.frame) return;
    const { signal } = (this.#connection = new AbortController());
    animator.connect(focus.frame, view, signal);
    controls.connect(focus.frame, view, signal);
    this.ownerDocument.addEventListener('readystatechange', () => this.requestUpdate(), { signal });
  }

  #pauseIfRemoved(): void {
    if (!this.isConnected) this.#cabinet.session.pause('hidden');
  }

  /** A style sheet belongs to one document, so each connection makes its own, in place of Lit's shared one. */
  #adoptStyles(): void {
    const { game, attributes } = this.#cabinet;
    const view = this.ownerDocument.defaultView;
    const size = sizeRules(game, attributes);
    if (!view || !this.shadowRoot || size === this.#adoptedSize) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync([layoutStyles, screenStyles, game.styles, size].join(''));
    this.shadowRoot.adoptedStyleSheets = [sheet];
    this.#adoptedSize = size;
  }
}
