// Finds the control for a name: an attribute's, a theme property's or an extra's.
import { html, nothing, type TemplateResult } from 'lit';
import { attributesOf, DRAWN } from '../attributes.js';
import type { Bench } from '../bench.js';
import { EXTRAS } from '../extras.js';
import { descriptionOf, labelOf } from '../wording.js';
import { attributeControl } from './attribute.js';
import { type Field, idOf, row, textBox } from './fields.js';
import { dailyControl } from './sharing.js';
import { themeControl } from './theme.js';

function fieldOf(name: string, bench: Bench): Field {
  const { setup, preview } = bench;
  const { game } = setup;
  const declared = attributesOf(game).get(name) ?? game.cssProperties.find((each) => each.name === name);
  const text = setup.typed.get(name) ?? '';
  const unusable = text.trim() && !setup.extra(name) ? EXTRAS.get(name)?.wanted : undefined;
  return {
    name,
    label: labelOf(name),
    description: descriptionOf(name, declared?.description?.replace('A rule attribute. ', '')),
    text,
    problem: unusable ?? preview.problems.get(name)?.message,
    set: (text) => bench.set(name, text, text ? 'typed' : 'replaced'),
  };
}

function editorLink(field: Field, bench: Bench): TemplateResult {
  return row(
    field,
    html`<button
      id=${idOf(field)}
      type="button"
      class="button small"
      aria-label="Open the editor"
      @click=${() => bench.openEditor()}
    >
      Open the editor
    </button>`,
  );
}

export function control(name: string, bench: Bench): TemplateResult {
  const field = fieldOf(name, bench);
  const attribute = attributesOf(bench.setup.game).get(name);
  const extra = EXTRAS.get(name);
  if (DRAWN.includes(name)) return editorLink(field, bench);
  if (name === 'daily-zone') return dailyControl(fieldOf('seed', bench), field);
  if (attribute) return attributeControl(field, attribute, bench);
  if (extra) return row(field, nothing, textBox(field, extra.example));
  return themeControl(field, bench.preview.element);
}
