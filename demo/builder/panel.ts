import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { prose } from '../site/prose.js';
import { switches } from '../site/switches.js';
import { tool } from '../site/tool.js';
import { typed } from '../site/typed.js';
import { attributesOf } from './attributes.js';
import type { Bench } from './bench.js';
import { control } from './controls/control.js';
import { serverConfig } from './controls/server-config.js';
import { sizeControl } from './controls/size.js';
import { namesOn, type Tab, tabsOf } from './tabs.js';
import { labelOf } from './wording.js';

function screenButtons({ preview }: Bench): TemplateResult {
  return html`<div class="field">
    <div class="line">
      <span class="name">Show</span>
      ${tool('The title', () => preview.showTitle())} ${tool('The result', () => preview.showResult())}
    </div>
  </div>`;
}

/** The settings, one tab at a time. */
export class Panel {
  readonly #bench: Bench;
  #tab = '';
  /** The controls from a menu that have been in sight. They stay, also while their box is empty. */
  readonly #brought = new Set<string>();

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  render(): TemplateResult {
    const bench = this.#bench;
    const tabs = tabsOf(bench.setup);
    const tab = tabs.find(({ name }) => name === this.#tab) ?? tabs[0];
    const choose = ({ name }: Tab): void => {
      this.#tab = name;
      bench.requestUpdate();
    };
    return html`<div class="tabs">
        ${switches('Settings', tabs, tab, choose, (each) => this.#caption(each))}
      </div>
      ${tab && keyed(bench.setup.game.tagName + tab.name, html`<div class="tab">${this.#contents(tab)}</div>`)}`;
  }

  #caption(tab: Tab): TemplateResult {
    const { setup, preview } = this.#bench;
    const names = namesOn(tab);
    const wrong = names.some((name) => preview.problems.has(name));
    const changed = names.some((name) => setup.typed.has(name));
    return html`${tab.name}${wrong || changed ? html`<i class="dot ${wrong ? 'wrong-dot' : ''}" role="img" aria-label=${wrong ? 'has a problem' : 'changed'}></i>` : nothing}`;
  }

  #contents({ name, introduction, first, folded, listed }: Tab): TemplateResult {
    const bench = this.#bench;
    const controls = (names: readonly string[]): unknown => names.map((each) => control(each, bench));
    return html`${introduction ? html`<p class="note introduction">${prose(introduction)}</p>` : nothing}
    ${controls(first)} ${name === 'Words' ? screenButtons(bench) : nothing}
    ${name === 'Look' ? sizeControl(bench) : nothing}
    ${name === 'Scores' && bench.setup.extra('board') ? serverConfig(bench.setup.without(bench.preview.refused)) : nothing}
    ${
      folded &&
      html`<details>
        <summary>${folded[0]}</summary>
        ${controls(folded[1])}
      </details>`
    }
    ${listed && this.#list(...listed)}`;
  }

  #list(prompt: string, names: readonly string[]): TemplateResult {
    const bench = this.#bench;
    const { game, typed: entered } = bench.setup;
    for (const name of names) if (entered.has(name)) this.#brought.add(name);
    const shown = [...this.#brought].filter((name) => names.includes(name));
    const bring = (event: Event): void => {
      this.#brought.add(typed(event));
      bench.requestUpdate();
    };
    // A text is easier to find by what it says than by its key.
    const caption = (name: string): string | undefined =>
      name.startsWith('text-') ? attributesOf(game).get(name)?.setting.accepts : labelOf(name);
    return html`${repeat(shown, String, (name) => control(name, bench))}
      <div class="field" ?hidden=${shown.length === names.length}>
        <select class="bring" aria-label=${prompt} .value=${live('')} @change=${bring}>
          <option value="">${prompt}</option>
          ${names.filter((name) => !shown.includes(name)).map((name) => html`<option value=${name}>${caption(name)}</option>`)}
        </select>
      </div>`;
  }
}
