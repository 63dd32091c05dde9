import { html, nothing, render } from 'lit';
import type { ArcadeElement, GameError } from '../../src/index.js';
import { isSound } from './attributes.js';
import type { OwnFiles } from './own-files.js';
import type { Setup } from './setup.js';
import { soundProblem } from './sound-check.js';
import { writeStyle } from './theme.js';

/** A game takes these in mid-run. */
const AT_ONCE = /^(muted|volume|music|width|height|fit|palette|lang|(sprite|sound|text)-.*)$/;

function isGame(target: unknown): target is ArcadeElement {
  return target instanceof HTMLElement && 'start' in target;
}

function slotted(setup: Setup): unknown {
  const [start, result, link] = ['slot-start', 'slot-game-over', 'link'].map((name) => setup.extra(name));
  const words = link ? html`<a href=${link} target="_blank">${result}</a>` : result;
  return html`${start ? html`<div slot="start">${start}</div>` : nothing}
  ${result ? html`<div slot="game-over">${words}</div>` : nothing}`;
}

/** The game on show. A changed rule applies only from the next run, so it gets a new element. */
export class Preview {
  element: HTMLElement = document.createElement('div');
  /** What the game has said against each attribute's present value. */
  readonly problems = new Map<string, GameError>();
  readonly #files: OwnFiles;
  readonly #changed: () => void;
  #rules = '';
  #values = new Map<string, string>();
  /** What the author has chosen with the game's own button. It outlasts the element. */
  #muted: boolean | undefined;

  constructor(files: OwnFiles, changed: () => void) {
    this.#files = files;
    this.#changed = changed;
  }

  /** The attributes that are of no use. A file on another site may fail here and still work on the author's. */
  get refused(): string[] {
    return [...this.problems]
      .filter(
        ([name, { code, attribute }]) =>
          code === 'bad-attribute' || (attribute && this.#files.find(this.#values.get(name) ?? '')),
      )
      .map(([name]) => name);
  }

  /** Calls a file from disk by its name, where the game has quoted its `blob:` address. */
  reworded(error: GameError): GameError {
    const file = this.#files.find(this.#values.get(error.attribute ?? '') ?? '');
    return file ? { ...error, message: error.message.replace(/^\S+="blob:[^"]*"/, () => file.name) } : error;
  }

  show(setup: Setup): void {
    const { game, changes, theme } = setup;
    const values = new Map(changes);
    if (values.get('muted') !== this.#values.get('muted')) this.#muted = undefined;
    this.#values = values;
    const rules = JSON.stringify([game.tagName, changes.filter(([name]) => !AT_ONCE.test(name))]);
    if (rules !== this.#rules) this.#renew(game.tagName);
    this.#rules = rules;

    const shown = new Map<string, string | undefined>([...values, ['loading', 'eager']]);
    for (const [name, value] of setup.files) shown.set(name, this.#files.resolve(value));
    if (this.#muted !== undefined) shown.set('muted', String(this.#muted));
    // It would take the keyboard from the control that is in use.
    shown.delete('autofocus');
    for (const { name } of setup.attributes) this.#put(name, shown.get(name));
    this.element.style.cssText = writeStyle(theme);
    render(slotted(setup), this.element);
  }

  play(): void {
    const { element } = this;
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    if (isGame(element)) element.start();
  }

  showTitle(): void {
    if (isGame(this.element)) this.element.reset();
  }

  showResult(): void {
    if (!isGame(this.element)) return;
    this.element.start({ focus: false });
    this.element.stop();
  }

  #renew(tag: string): void {
    this.problems.clear();
    const element = (this.element = document.createElement(tag));
    element.addEventListener('game-error', ({ detail }) => {
      if (detail.attribute && element === this.element) this.report(detail.attribute, this.reworded(detail));
    });
    element.addEventListener('game-options', ({ detail }) => {
      this.#muted = detail.muted;
      this.#changed();
    });
    // Its colours can now be read.
    element.addEventListener('game-ready', this.#changed);
  }

  #put(name: string, text: string | undefined): void {
    const { element } = this;
    if (element.getAttribute(name) === (text ?? null)) return;
    this.problems.delete(name);
    if (text === undefined) element.removeAttribute(name);
    else element.setAttribute(name, text);
    if (text && isSound(name)) void this.#checkSound(name, text);
  }

  async #checkSound(attribute: string, address: string): Promise<void> {
    const file = this.#files.find(this.#values.get(attribute) ?? '');
    const reason = file && (await soundProblem(attribute, address));
    if (reason && this.element.getAttribute(attribute) === address)
      this.report(attribute, {
        code: 'bad-sound',
        attribute,
        message: `${file.name} is not used. ${reason}`,
      });
  }

  /** An error that names no attribute is about a file that was turned away, so the present value stays in use. */
  report(attribute: string, error: GameError): void {
    this.problems.set(attribute, error);
    this.#changed();
  }
}
