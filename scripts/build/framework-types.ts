// Writes the types of the tags for React, Vue and Svelte, and editors' completion data, from the manifest.
import { mkdirSync, writeFileSync } from 'node:fs';
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import { getVsCodeCssCustomData, getVsCodeHtmlCustomData } from 'custom-element-vs-code-integration';
import { elements, manifest } from '../manifest.js';
import { frameworks, typesFor } from './frameworks.js';

const editorData = {
  'vscode.html-custom-data.json': getVsCodeHtmlCustomData,
  'vscode.css-custom-data.json': getVsCodeCssCustomData,
  'web-types.json': getWebTypesData,
};

export function writeFrameworkTypes(): void {
  mkdirSync('dist/types/frameworks', { recursive: true });
  for (const [name, framework] of Object.entries(frameworks))
    writeFileSync(`dist/types/frameworks/${name}.d.ts`, typesFor(framework, elements));

  const modules = manifest.modules.map((module) => ({
    ...module,
    declarations: elements.filter((element) => module.declarations?.includes(element)),
  }));
  // In a tag's description, each CSS property would be followed by "default: undefined".
  const options = { hideCssPropertiesDocs: true };
  mkdirSync('dist/editors', { recursive: true });
  for (const [name, dataOf] of Object.entries(editorData))
    writeFileSync(`dist/editors/${name}`, dataOf({ ...manifest, modules }, options));
}
