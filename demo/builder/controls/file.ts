import { html, nothing, type TemplateResult } from 'lit';
import { FileError } from '../../../src/browser/files/error.js';
import { fold } from '../../../src/engine/typed-text.js';
import { siteAddress } from '../../site/page.js';
import { type Attribute, isPicture } from '../attributes.js';
import type { Bench } from '../bench.js';
import { type Field, row, textBox } from './fields.js';

function smallButton(label: string, { label: subject }: Field, act: () => void): TemplateResult {
  return html`<button type="button" class="button small" @click=${act}>
    ${label} <span class="unseen">for ${subject}</span>
  </button>`;
}

function sample(field: Field, address: string, name: string): TemplateResult {
  return isPicture(field.name)
    ? html`<img class="sample" src=${address} alt="" /> <span class="note">${name}</span>`
    : html`<audio controls src=${address} aria-label=${name}></audio>`;
}

/** A picture or a sound, from disk or by its address. A file can also be dropped on it. */
export function fileControl(
  field: Field,
  { setting: { size } }: Attribute,
  { files, preview }: Bench,
): TemplateResult {
  const value = field.text.trim();
  const picture = isPicture(field.name);
  const file = files.find(value);
  const take = async (chosen: File | undefined): Promise<void> => {
    try {
      if (chosen) field.set(await files.add(chosen));
    } catch (error) {
      const reason = error instanceof FileError ? error.message : 'It could not be read.';
      preview.report(field.name, {
        code: picture ? 'bad-sprite' : 'bad-sound',
        message: `${chosen?.name ?? ''} is not used. ${reason}`,
      });
    }
  };
  const choose = ({ target }: Event): void => {
    if (!(target instanceof HTMLInputElement)) return;
    void take(target.files?.[0]);
    // The same file can then be chosen again, after an edit.
    target.value = '';
  };
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void take(event.dataTransfer.files[0]);
  };
  const missing =
    value && !files.resolve(value)
      ? `The builder does not have ${value}. Choose the file, to try it here and have it in the download.`
      : undefined;
  const description = size ? `Drawn at up to ${size.width} by ${size.height} pixels.` : field.description;
  return html`<div @dragover=${drop} @drop=${drop}>
    ${row(
      { ...field, description, problem: missing ?? field.problem },
      html`<label class="button small">
        Choose a file <span class="unseen">for ${field.label}</span>
        <input type="file" accept=${picture ? 'image/*' : 'audio/*'} class="unseen" @change=${choose} />
      </label>`,
      html`<div class="line">
          ${textBox(field, 'Or its address')}
          ${picture ? smallButton('Cat', field, () => field.set(siteAddress('mascot.gif'))) : nothing}
          ${smallButton('None', field, () => field.set(fold(value) === 'none' ? '' : 'none'))}
        </div>
        ${file && !field.problem ? html`<div class="line">${sample(field, file.address, file.name)}</div>` : nothing}`,
    )}
  </div>`;
}
