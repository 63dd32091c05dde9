import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import project from '../../package.json' with { type: 'json' };
import type { Field, Listing } from '../../src/wordpress/editor/catalogue.js';
import { type GameDeclaration, games } from '../manifest.js';

const SOURCE = 'src/wordpress/plugin';
/** One date for every file, so that the same sources give the same zip. */
const DATE = '2020-01-01T12:00:00';

/** `sprite-bird` becomes "Bird", and `--arcade-on-accent` "On accent". */
function labelOf(name: string): string {
  const words = name.replace(/^(sprite|--arcade)-/, '').replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function listingOf({
  tagName,
  displayName,
  description,
  attributes,
  cssProperties,
}: GameDeclaration): Listing {
  const settings = attributes.map(({ name, description, setting }): Field => {
    const { kind, defaults, accepts, options, group, size } = setting;
    const help = size
      ? `Drawn at up to ${size.width} by ${size.height} pixels.`
      : description.replaceAll('`', '');
    return { name, label: labelOf(name), description: help, kind, defaults, accepts, options, group };
  });
  const theme = cssProperties.map(({ name, description = '' }): Field => {
    return {
      name,
      label: labelOf(name),
      description,
      group: description.includes('colour') ? 'colour' : 'theme',
    };
  });
  return { tag: tagName, title: displayName, description, fields: [...settings, ...theme] };
}

/** CSS that gives a tag the game's size until its script has run. */
function placeholderOf({ tagName, field: { width, height }, uprightField }: GameDeclaration): string {
  const waiting = `:where(${tagName}:not(:defined,[hidden]))`;
  const rules = [
    `${waiting}{display:block;width:min(${width}px,100svh*${width}/${height});max-width:100%;container-type:inline-size}`,
    `${waiting}::before{content:"";display:block;width:100%;aspect-ratio:${width}/${height}}`,
    `${waiting}>*{display:none}`,
  ].join('');
  if (!uprightField) return rules;
  const upright = `${waiting}::before{aspect-ratio:${uprightField.width}/${uprightField.height};max-height:100svh}`;
  return `${rules}@media(min-height:500px){@container(max-width:600px){${upright}}}`;
}

/** What the PHP needs to know of a game. */
function entryOf(game: GameDeclaration): object {
  return {
    attributes: game.attributes.map(({ name }) => name),
    theme: game.cssProperties.map(({ name }) => name),
    placeholder: placeholderOf(game),
  };
}

function editorScript(): string {
  const { outputFiles } = buildSync({
    entryPoints: ['src/wordpress/editor/index.ts'],
    bundle: true,
    write: false,
    target: 'es2022',
    define: { LISTINGS: JSON.stringify(games.map(listingOf)) },
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** Writes dist/arcade-elements-wordpress.zip, from the loader that is in dist/. */
export function writeWordPressPlugin(): void {
  const files = new Map([
    ['LICENSE', readFileSync('LICENSE', 'utf8')],
    ['THIRD-PARTY-NOTICES', readFileSync('dist/THIRD-PARTY-NOTICES', 'utf8')],
    ['block/editor.js', editorScript()],
    [
      'catalogue.json',
      JSON.stringify(Object.fromEntries(games.map((game) => [game.tagName, entryOf(game)]))),
    ],
  ]);
  for (const name of readdirSync('dist/arcade').sort())
    files.set(`arcade/${name}`, readFileSync(`dist/arcade/${name}`, 'utf8'));
  for (const path of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).sort()) {
    if (!statSync(join(SOURCE, path)).isFile()) continue;
    const text = readFileSync(join(SOURCE, path), 'utf8')
      .replaceAll('{{version}}', project.version)
      .replaceAll('{{games}}', games.map(({ displayName }) => displayName).join(', '));
    files.set(path.replaceAll(sep, '/'), text);
  }
  const entries = [...files].map(([path, text]) => [`arcade-elements/${path}`, strToU8(text)] as const);
  writeFileSync(
    'dist/arcade-elements-wordpress.zip',
    zipSync(Object.fromEntries(entries), { level: 9, mtime: DATE }),
  );
}
