import { html, nothing, type TemplateResult } from 'lit';
import { editorFor } from '../editors/editor-list.js';
import { attributeControl } from './attribute-controls.js';
import type { Bench } from './bench.js';
import { type Field, idOf, row } from './fields.js';
import type { Attribute } from './setup.js';
import { themeControl } from './theme-controls.js';

const GROUPS = ['Game', 'Rules', 'Pictures', 'Theme', 'On the page'] as const;

function groupOf({ name, setting }: Attribute): (typeof GROUPS)[number] {
  if (/^(difficulty|seed|mode)$/.test(name)) return 'Game';
  return ({ rule: 'Rules', sprite: 'Pictures', shared: 'On the page' } as const)[setting.group];
}

function openEditor(): void {
  document.querySelector<HTMLElement>('#editor')?.focus();
}

/** Every control of the chosen game, in groups that fold. */
export function panel(bench: Bench): TemplateResult[] {
  const { setup, preview, pictures } = bench;
  const fieldOf = ({ name, description = '' }: { name: string; description?: string }): Field => ({
    name,
    description,
    text: setup.typed.get(name) ?? '',
    problem: preview.problems.get(name)?.message,
    set: (text) => bench.set(name, text),
  });
  const control = (attribute: Attribute): TemplateResult => {
    const field = fieldOf(attribute);
    if (editorFor(setup.game)?.attribute !== field.name)
      return attributeControl(field, attribute, setup, pictures);
    return row(
      field,
      html`<button
        id=${idOf(field)}
        type="button"
        class="button small"
        aria-label="Open the editor for ${field.name}"
        @click=${openEditor}
      >
        Open the editor
      </button>`,
    );
  };
  const changed = new Set([...setup.changes, ...setup.theme].map(([name]) => name));

  return GROUPS.map((group, index) => {
    const attributes = setup.attributes.filter((attribute) => groupOf(attribute) === group);
    const properties = group === 'Theme' ? setup.game.cssProperties : [];
    const count = [...attributes, ...properties].filter(({ name }) => changed.has(name)).length;
    return html`<details ?open=${index === 0}>
      <summary>${group} ${count ? html`<span class="count">${count} changed</span>` : nothing}</summary>
      ${attributes.map(control)}
      ${properties.map((property) => themeControl(fieldOf(property), preview.element))}
    </details>`;
  });
}
