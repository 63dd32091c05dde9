// The panels that both blocks have.
import { fieldControl, namedControls } from './field-control.js';
import type { Form } from './settings.js';
import { __, blockEditor, components, createElement, type Rendered, useState } from './wordpress.js';

export function folded(title: string, ...children: Rendered[]): Rendered {
  return createElement(components.PanelBody, { title, initialOpen: false }, ...children);
}

/** The theme's colours are offered for each. */
export function colourPanel({ fields, settings, change }: Form, title: string): Rendered {
  const colorSettings = fields
    .filter(({ group }) => group === 'colour')
    .map(({ name, label }) => ({
      label,
      value: settings[name],
      onChange: (value = '') => change({ [name]: value }),
    }));
  return createElement(blockEditor.PanelColorSettings, { title, colorSettings });
}

/** A game has hundreds of strings, so only those that the author has looked up or changed get a box. */
export function WordsPanel({ form }: { form: Form }): Rendered {
  const [opened, setOpened] = useState(['text-name', ...Object.keys(form.settings)]);
  const texts = form.fields.filter(({ group }) => group === 'text');
  const finder = createElement(components.ComboboxControl, {
    label: __('Find a text to change', 'arcade-elements'),
    value: null,
    options: texts.map(({ name, defaults }) => ({ value: name, label: defaults })),
    onChange: (name: string) => setOpened([...opened, name]),
  });
  return folded(
    __('Words', 'arcade-elements'),
    ...namedControls(form, 'lang'),
    finder,
    ...texts.map((field) => opened.includes(field.name) && fieldControl(field, form)),
  );
}
