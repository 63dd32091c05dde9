// What a block holds. Each saved value is HTML, which the filter on an Author's post leaves as it is.
import type { Field } from './catalogue.js';
import { decodeEntities } from './wordpress.js';

/** Plain text, by field name. A field at its default has no entry. */
export type Settings = Readonly<Record<string, string>>;
export type Saved = Readonly<Record<string, unknown>>;

/** What a sidebar edits. An empty value brings back the default. */
export interface Form {
  readonly fields: readonly Field[];
  readonly settings: Settings;
  readonly change: (changed: Settings) => void;
}

export function toSaved(settings: Settings): Saved {
  const escape = (text: string): string =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return Object.fromEntries(
    Object.entries(settings).flatMap(([name, text]) => (text ? [[name, escape(text)]] : [])),
  );
}

/** A saved block may hold anything, so only `fields` are let through. */
export function fromSaved(saved: Saved, fields: readonly Field[]): Settings {
  const given = fields.filter(({ name }) => name in saved);
  return Object.fromEntries(given.map(({ name }) => [name, decodeEntities(String(saved[name]))]));
}

export function formOf(fields: readonly Field[], saved: Saved, save: (saved: Saved) => void): Form {
  const settings = fromSaved(saved, fields);
  return { fields, settings, change: (changed) => save(toSaved({ ...settings, ...changed })) };
}
