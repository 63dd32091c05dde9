// The analyzer sees neither the accessors that are made at run time nor the base class behind
// `gameElement()`, so each game's class is completed here.
import type * as Schema from 'custom-elements-manifest/schema.js';
import { soundsOf } from '../../src/element/settings/declarations.js';
import { en } from '../../src/element/settings/strings.js';
import type { GameDeclaration, TagDeclaration } from '../manifest.js';
import { analyzeElement } from './analyze.js';
import { attributesOf, fieldOf } from './attributes.js';
import { events } from './events.js';
import { leaderboard, LEADERBOARD_MODULE } from './leaderboard.js';
import { loadGame } from './load-game.js';
import { exportedType, propertiesOf } from './source-types.js';

const base = analyzeElement('src/element/arcade-element.ts');

export async function declarationOf(tag: string): Promise<GameDeclaration> {
  const file = `src/games/${tag}/element.ts`;
  const { name, tagName, description } = analyzeElement(file);
  if (tagName !== tag || !description) throw new Error(`${file} needs a description and \`@tag ${tag}\`.`);
  const game = await loadGame(tag);
  const attributes = attributesOf(game, propertiesOf(exportedType(file, name)));
  return {
    kind: 'class',
    customElement: true,
    name,
    tagName,
    displayName: game.strings.en.name,
    description,
    superclass: base.superclass,
    strings: { ...en, ...game.strings.en },
    sounds: Object.keys(soundsOf(game)),
    actions: game.reported ?? [],
    field: game.field,
    uprightField: game.uprightField,
    attributes,
    members: [...(base.members ?? []).filter((member) => !member.privacy), ...attributes.map(fieldOf)],
    events,
    slots: base.slots ?? [],
    cssParts: base.cssParts ?? [],
    cssProperties: base.cssProperties ?? [],
  };
}

function moduleOf(element: TagDeclaration, path: string): Schema.Module & { exports: Schema.Export[] } {
  const declaration = { name: element.name, module: path };
  const exported: Schema.Export = { kind: 'js', name: element.name, declaration };
  const defined: Schema.Export = { kind: 'custom-element-definition', name: element.tagName, declaration };
  return { kind: 'javascript-module', path, declarations: [element], exports: [exported, defined] };
}

/** The manifest of the modules that the package ships. */
export function manifestOf(games: GameDeclaration[]): Schema.Package {
  const modules = games.map((game) => moduleOf(game, `dist/modules/games/${game.tagName}/element.js`));
  const index: Schema.Module = {
    kind: 'javascript-module',
    path: 'dist/modules/index.js',
    declarations: [],
    exports: modules.flatMap(({ exports }) => exports.filter(({ kind }) => kind === 'js')),
  };
  return { schemaVersion: '1.0.0', modules: [...modules, index, moduleOf(leaderboard, LEADERBOARD_MODULE)] };
}
