import { html, type TemplateResult } from 'lit';
import type { GameDeclaration } from '../../scripts/manifest.js';
import type { Bench } from '../builder/bench.js';
import './route-editor.js';
import './row-editor.js';
import { physicsOf } from './row-verdict.js';

interface Editor {
  /** The attribute whose text it edits. */
  readonly attribute: string;
  render(bench: Bench): TemplateResult;
}

const EDITORS: Readonly<Record<string, Editor>> = {
  'tower-defense': {
    attribute: 'path',
    render: (bench) =>
      html`<route-editor
        class="editor card"
        .text=${bench.setup.typed.get('path') ?? ''}
        .write=${(text: string) => bench.set('path', text)}
        .play=${() => bench.preview.play()}
      ></route-editor>`,
  },
  'space-is-key': {
    attribute: 'levels',
    render: (bench) =>
      html`<row-editor
        class="editor card"
        .physics=${physicsOf(bench.setup)}
        .text=${bench.setup.typed.get('levels') ?? ''}
        .write=${(text: string) => bench.set('levels', text)}
        .play=${() => bench.preview.play()}
      ></row-editor>`,
  },
};

export function editorFor({ tagName }: GameDeclaration): Editor | undefined {
  return EDITORS[tagName];
}
