// The leaderboard's declaration. The analyzer does not see its attributes, which are made from its settings.
import { attributeName } from '../../src/engine/settings.js';
import { settings } from '../../src/leaderboard/attributes.js';
import { en } from '../../src/leaderboard/strings.js';
import type { GameAttribute, TagDeclaration } from '../manifest.js';
import { analyzeElement } from './analyze.js';
import { fieldOf, unionOf } from './attributes.js';
import { eventsOf } from './events.js';

export const LEADERBOARD_MODULE = 'dist/modules/leaderboard/element.js';

const element = analyzeElement('src/leaderboard/element.ts');
const members = element.members?.filter((member) => !member.privacy) ?? [];

const attributes = Object.entries(settings).map(([fieldName, setting]): GameAttribute => {
  const { kind, defaults, accepts, min, max, whole, options } = setting;
  const description = members.find(({ name }) => name === fieldName)?.description;
  if (!description) throw new Error(`The leaderboard's ${fieldName} needs a JSDoc comment.`);
  return {
    name: attributeName(fieldName),
    fieldName,
    description,
    type: { text: kind === 'choice' ? unionOf(options) : typeof defaults },
    default: JSON.stringify(defaults),
    setting: { kind, defaults, accepts, min, max, whole, options, group: 'shared' },
  };
});

export const leaderboard: TagDeclaration = {
  kind: 'class',
  customElement: true,
  name: element.name,
  tagName: element.tagName ?? '',
  description: element.description ?? '',
  superclass: element.superclass,
  strings: en,
  attributes,
  members: [...members.filter(({ name }) => !(name in settings)), ...attributes.map(fieldOf)],
  events: eventsOf('src/leaderboard/events.ts', 'LeaderboardDetails', 'LeaderboardEvent', LEADERBOARD_MODULE),
  slots: [],
  cssParts: element.cssParts ?? [],
  cssProperties: element.cssProperties ?? [],
};
