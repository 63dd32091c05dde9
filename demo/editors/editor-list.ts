import { html, type TemplateResult } from 'lit';
import type { GameDeclaration } from '../../scripts/manifest.js';
import type { Bench } from '../builder/bench.js';
import './route-editor.js';
import './row-editor.js';
import { physicsOf } from './row-verdict.js';

interface Editor {
  /** What the button that opens it says. */
  readonly invitation: string;
  render(bench: Bench): TemplateResult;
}

const EDITORS: Readonly<Record<string, Editor>> = {
  'tower-defense': {
    invitation: 'Draw your own map',
    render: (bench) =>
      html`<route-editor class="editor card" .bench=${bench} .setup=${bench.setup}></route-editor>`,
  },
  'space-is-key': {
    invitation: 'Draw your own level',
    render: (bench) =>
      html`<row-editor
        class="editor card"
        .bench=${bench}
        .setup=${bench.setup}
        .physics=${physicsOf(bench.setup)}
      ></row-editor>`,
  },
};

export function editorFor({ tagName }: GameDeclaration): Editor | undefined {
  return EDITORS[tagName];
}
