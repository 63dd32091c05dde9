import { css, html, nothing } from 'lit';
import { iconButton } from '../../ui/button.js';
import type { Extra, ExtraNeeds } from '../extra.js';
import { messageOf, type Needs as MessageNeeds, pictureOf } from './message.js';

const OUT = 'M12 15V4M8 8l4-4 4 4M5 13v6h14v-6';
const TICK = 'M5 13l5 5 9-11';

type Needs = MessageNeeds & Pick<ExtraNeeds, 'emit'>;

const fileOf = (parts: Blob[]): File => new File(parts, 'score.png', { type: 'image/png' });

/** The result's Share button: the system's share sheet, or else the clipboard, or else text to select. */
export class ShareButton implements Extra {
  readonly styles = css`
    textarea {
      width: 20em;
      max-width: 100%;
      height: min(10em, 55cqh);
      padding: 0.5em;
      border: 0;
      border-radius: 0.6em;
      font: inherit;
      font-size: 16px;
      color: inherit;
      background: var(--wash);
      -webkit-user-select: text;
      user-select: text;
    }
  `;
  readonly #needs: Needs;
  #copied = false;
  #busy = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  entered(): void {
    this.#copied = false;
  }

  actions(): unknown {
    const { context, session, attributes } = this.#needs;
    const { state, attempt, crashed } = session.status;
    if (state !== 'over' || !attempt || crashed || !attributes.get('share')) return nothing;
    const label = context.text(this.#copied ? 'copied' : attempt.rival ? 'sendBack' : 'share');
    return iconButton(label, this.#copied ? TICK : OUT, this.#press, 'share-button');
  }

  readonly #press = async (): Promise<void> => {
    const message = messageOf(this.#needs);
    if (this.#busy || !this.#needs.emit('game-share', message)) return;
    this.#busy = true;
    if (!(await this.#openSheet(message))) await this.#copy(`${message.text} ${message.url}`);
    this.#busy = false;
  };

  /** Returns whether the player has seen a share sheet. Plain HTTP, some frames and some browsers have none. */
  async #openSheet(message: { text: string; url: string }): Promise<boolean> {
    try {
      // eslint-disable-next-line floor/apis -- Where it is missing, the link is copied.
      const takesFiles = navigator.canShare({ files: [fileOf([])] });
      const files = takesFiles && { files: [fileOf([await pictureOf(this.#needs, message.url)])] };
      // eslint-disable-next-line floor/apis -- The same.
      await navigator.share({ ...message, ...files });
      return true;
    } catch (error) {
      return error instanceof DOMException && error.name === 'AbortError';
    }
  }

  async #copy(text: string): Promise<void> {
    const { host, context, session } = this.#needs;
    try {
      await navigator.clipboard.writeText(text);
      this.#copied = true;
      context.say(context.text('copied'));
    } catch {
      if (session.status.state !== 'over') return;
      const label = context.text('copyThis');
      const render = (): unknown =>
        html`<textarea readonly dir="auto" aria-label=${label} .value=${text}></textarea>`;
      context.open({ heading: 'copyThis', render });
      await host.updateComplete;
      const box = host.shadowRoot?.querySelector('textarea');
      box?.focus();
      box?.select();
      box?.scrollTo(0, 0);
    }
  }
}
