import type * as Schema from 'custom-elements-manifest/schema.js';
import { declarationsOf, keyProperty } from '../../src/element/settings/declarations.js';
import type { Game } from '../../src/element/contract/game.js';
import { attributeName, defaultOf, type Setting } from '../../src/engine/settings.js';
import type { GameAttribute, SettingFacts } from '../manifest.js';
import { type Property, typeText } from './source-types.js';

/** Describes each setting of `game`. `properties` are those of its element, which carry the JSDoc. */
export function attributesOf(game: Game, properties: Property[]): GameAttribute[] {
  return Object.entries(declarationsOf(game)).map(([fieldName, declared]) => {
    const name = attributeName(fieldName);
    const setting = factsOf(game, fieldName, declared);
    const property = properties.find((property) => property.name === fieldName);
    if (!property) throw new Error(`The type of <${game.rules.game}> lacks the property ${fieldName}.`);
    const description = describeSprite(setting) ?? property.description;
    if (!description)
      throw new Error(`The setting ${fieldName} of <${game.rules.game}> needs a JSDoc comment.`);
    return {
      name,
      fieldName,
      description,
      // The checker orders a union as it happens to meet its members.
      type: { text: setting.kind === 'choice' ? unionOf(setting.options) : typeText(property.type) },
      default: JSON.stringify(defaultOf(setting.defaults, 'normal')),
      setting,
    };
  });
}

/** The property that goes with an attribute. */
export function fieldOf({
  name,
  fieldName,
  description,
  type,
  ...rest
}: GameAttribute): Schema.CustomElementField {
  return { kind: 'field', name: fieldName, attribute: name, description, type, default: rest.default };
}

export function unionOf(options: Setting['options'] = []): string {
  return options.map((option) => `'${option}'`).join(' | ');
}

function factsOf(game: Game, fieldName: string, setting: Setting): SettingFacts {
  const { kind, defaults, accepts, min, max, whole, options, playerChoices } = setting;
  const facts = { kind, defaults, accepts, min, max, whole, options, playerChoices };
  const sprite = Object.entries(game.roles).find(([role]) => keyProperty('sprite', role) === fieldName);
  if (!sprite) return { ...facts, group: fieldName in game.rules.settings ? 'rule' : 'shared' };
  const [role, { width, height }] = sprite;
  return { ...facts, group: 'sprite', role, size: { width: Math.ceil(width), height: Math.ceil(height) } };
}

function describeSprite({ role, size }: SettingFacts): string | undefined {
  return (
    size &&
    `Your own picture for the role \`${role ?? ''}\`, drawn at up to ${size.width} by ${size.height} pixels.`
  );
}
