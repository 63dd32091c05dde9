import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { addLanguage, PageLanguage, type Strings } from '../browser/languages.js';
import { chosenOptions, PREFERENCES } from '../browser/preferences.js';
import { Store } from '../browser/storage.js';
import { attributeName, type Value } from '../engine/settings.js';
import { fold } from '../engine/typed-text.js';
import {
  accountOf,
  isSettingName,
  readSetting,
  refuse,
  report,
  type SettingName,
  settings,
} from './attributes.js';
import { BoardClient } from './client.js';
import { Contest } from './contest.js';
import { LinkedGame } from './linked-game.js';
import { PlayerPanel } from './player-panel.js';
import { type Period, PERIODS } from './protocol.js';
import { HELD_ROWS, type Query, Ranking } from './ranking.js';
import { Records } from './records.js';
import { sayFor, TAG, TEXT_ATTRIBUTES } from './say.js';
import { zh } from './strings.zh.js';
import { styles } from './styles.js';
import { borrowTheme } from './theme.js';
import { view } from './view.js';

export type { LeaderboardDetails, LeaderboardEvent } from './events.js';

/** What depends on `src`, `for` and the player's account. */
interface Parts {
  readonly key: string;
  readonly ranking: Ranking;
  readonly game: LinkedGame;
  readonly contest: Contest;
  readonly panel: PlayerPanel;
}

/**
 * A board of the score server. Beside a game, it also gets each run ranked and shows the player's rewards.
 *
 * @tag arcade-leaderboard
 * @csspart frame - The whole card.
 * @csspart heading - Its heading.
 * @csspart status - What it says to the player about their run.
 * @csspart form - The form that asks for a name.
 * @csspart input - Its field.
 * @csspart button - Save, Copy and Try again.
 * @csspart offer - A reward that is yet to be won.
 * @csspart reward - One of the player's rewards.
 * @csspart code - Its code.
 * @csspart periods - The choice of day, week or all time.
 * @csspart period - One of those buttons.
 * @csspart table - The scores.
 * @csspart row - Any row.
 * @csspart own-row - The player's row.
 * @csspart rank - A row's rank.
 * @csspart name - A row's name.
 * @csspart you - The mark beside the player's name.
 * @csspart slow - The mark of a run in slow mode.
 * @csspart score - A row's score.
 * @csspart watch - The button that shows a row's run.
 * @csspart message - What stands in for the table while there are no rows.
 * @csspart footer - The number of players, and the button below.
 * @csspart change-name - The button that changes the player's name.
 * @cssprop --arcade-accent - The colour of main buttons and highlights.
 * @cssprop --arcade-on-accent - The colour of text on the accent.
 * @cssprop --arcade-paper - The colour of the card.
 * @cssprop --arcade-ink - The colour of its text.
 * @cssprop --arcade-font - The font family of all text.
 * @cssprop --arcade-radius - The radius of the card's corners.
 * @cssprop --arcade-focus - The colour of the focus ring.
 */
export class ArcadeLeaderboard extends LitElement {
  /** @internal */
  static override properties = {
    ...Object.fromEntries(Object.keys(settings).map((name) => [name, { attribute: attributeName(name) }])),
    strings: { attribute: false },
  };

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang', ...TEXT_ATTRIBUTES];
  }

  /** The board's address. */
  declare src: string | null | undefined;
  /** The id of the game. Without it, the element is only a table. */
  declare for: string | null | undefined;
  /** The ranking on show. The player's choice sets this property too. */
  declare period: Period | null | undefined;
  /** How many of the top scores are shown. */
  declare limit: number | null | undefined;
  /** The token that the host has signed for a player with an account. */
  declare player: string | null | undefined;
  /** The player's name, so that they are not asked for one. */
  declare playerName: string | null | undefined;
  /** As on a game. By default it is the game's, whose `none` always holds. */
  declare storage: string | null | undefined;
  /** Replaces any of the text, by key. */
  declare strings: Strings | null | undefined;

  readonly #language = new PageLanguage(this, [], (error) => report(this, 'not-loaded', String(error)));
  readonly #say = sayFor(this, this.#language);
  readonly #store = new Store(() => this.#storageName());
  readonly #values = new Map<SettingName, Value>();
  /** Follows the game's `storage` and colours. */
  readonly #gameObserver = new MutationObserver(() => this.requestUpdate());
  #parts: Parts | undefined;
  #connection: AbortController | undefined;
  /** The `storage` whose contents the contest has acted on. */
  #recalled: string | undefined;
  /** The `for` that has been reported to name nothing. */
  #missing = '';
  /** The player's high-contrast option, once the game has told of a change. */
  #contrast: boolean | undefined;

  /** Fetches the scores again. */
  async refresh(): Promise<void> {
    await this.updateComplete;
    await this.#parts?.ranking.load(this.#query());
  }

  /**
   * Settles once the game has the board's settings, or the server has failed. A challenge waits for it.
   *
   * @internal
   */
  async applySettings(): Promise<void> {
    await this.updateComplete;
    await this.#parts?.contest.applySettings();
  }

  /** @internal */
  override attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    super.attributeChangedCallback(name, before, text);
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // A style sheet belongs to one document, so each connection makes its own.
    const sheet = this.ownerDocument.defaultView && new this.ownerDocument.defaultView.CSSStyleSheet();
    sheet?.replaceSync(styles.cssText);
    if (sheet && this.shadowRoot) this.shadowRoot.adoptedStyleSheets = [sheet];
    for (const name of this.getAttributeNames())
      if (name.startsWith('text-') && !TEXT_ATTRIBUTES.includes(name))
        refuse(this, name, 'The leaderboard has no text of that name.');
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#disconnect();
  }

  protected override willUpdate(changes: PropertyValues): void {
    for (const name of [...changes.keys()].filter(isSettingName))
      this.#values.set(name, readSetting(this, name, this[name]));
    if (!this.isConnected) return;

    const account = accountOf(this.#text('player'));
    const key = JSON.stringify([this.#text('src'), this.#text('for'), account]);
    if (key !== this.#parts?.key) {
      this.#disconnect();
      this.#parts = this.#text('src') ? this.#assemble(key, account) : undefined;
    }
    if (!this.#parts) return;
    if (!this.#connection) this.#connect(this.#parts);
    if (this.#recalled !== this.#storageName()) {
      this.#recalled = this.#storageName();
      this.#parts.contest.recall();
    }
    this.#parts.ranking.follow(this.#query());
  }

  protected override render(): TemplateResult {
    const { game, contest, panel, ranking } = this.#parts ?? {};
    return view({
      say: this.#say,
      language: this.#language,
      contrast: this.#contrast ?? !!chosenOptions(this.#store).read()?.includes('contrast'),
      period: this.#query().period,
      ranking,
      panel: game?.element ? panel : undefined,
      spectator: game?.element ? contest?.spectator : undefined,
      choose: (period) => (this.period = period),
      retry: () => void this.refresh(),
    });
  }

  protected override updated(): void {
    const frame = this.renderRoot.querySelector<HTMLElement>('.frame');
    if (!frame || !this.isConnected) return;
    frame.style.setProperty('--rows', String(Math.min(this.#query().limit, HELD_ROWS)));
    const game = this.#parts?.game.element;
    if (game) {
      borrowTheme(frame, game);
      this.#gameObserver.observe(game, { attributes: true });
    } else this.#reportMissingGame();
  }

  #text(name: SettingName): string {
    return String(this.#values.get(name) ?? '');
  }

  #query(): Query {
    return {
      period: PERIODS.find((period) => period === this.#text('period')) ?? 'all',
      limit: Number(this.#values.get('limit') ?? settings.limit.defaults),
      entry: this.#parts?.contest.entry,
    };
  }

  /** Nothing is stored until the game is there, since its `storage` may forbid it. */
  #storageName(): string {
    const game = this.#parts?.game;
    const gamesName = game?.element ? game.text('storage').trim() : this.#text('for') && 'none';
    return fold(gamesName) === 'none' ? gamesName : this.#text('storage') || gamesName;
  }

  /** It waits for the scores, so that a script has had time to add the game. */
  #reportMissingGame(): void {
    const id = this.#text('for');
    const parsed = this.ownerDocument.readyState !== 'loading';
    if (!id || id === this.#missing || !parsed || !this.#parts?.ranking.rows) return;
    this.#missing = id;
    refuse(this, 'for', `No element has the id "${id}".`);
  }

  #assemble(key: string, account: string): Parts {
    const address = this.#text('src');
    const client = new BoardClient(address);
    const game = new LinkedGame(this.#text('for'));
    const changed = (): void => this.requestUpdate();
    const contest = new Contest(client, new Records(this.#store, address, account), game, {
      player: () => this.#text('player'),
      playerName: () => this.#text('playerName'),
      changed,
      raise: (type, detail) =>
        this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail })),
    });
    const panel = new PlayerPanel(contest, this.#say, this);
    return { key, game, contest, panel, ranking: new Ranking(client, changed) };
  }

  #connect({ game, contest }: Parts): void {
    const { signal } = (this.#connection = new AbortController());
    const page = this.ownerDocument;
    game.enter(this.getRootNode());
    if (this.#text('for')) contest.connect(signal);
    game.on('game-ready', signal, () => this.requestUpdate());
    game.on('game-options', signal, ({ detail }) => {
      this.#contrast = detail.contrast;
      this.requestUpdate();
    });
    this.#store.watch(['leaderboard', PREFERENCES], () => game.underWay || this.requestUpdate(), signal);
    page.addEventListener('DOMContentLoaded', () => this.requestUpdate(), { signal });
    page.addEventListener('visibilitychange', () => page.hidden || void this.refresh(), { signal });
    addEventListener('online', () => void this.refresh(), { signal });
  }

  #disconnect(): void {
    this.#gameObserver.disconnect();
    this.#connection?.abort();
    this.#connection = this.#recalled = undefined;
  }
}

addLanguage('zh', { [TAG]: zh });
if (typeof document !== 'undefined' && !customElements.get(TAG))
  customElements.define(TAG, ArcadeLeaderboard);

declare global {
  interface HTMLElementTagNameMap {
    'arcade-leaderboard': ArcadeLeaderboard;
  }
}
