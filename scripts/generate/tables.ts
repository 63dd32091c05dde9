// The reference tables of the docs, by the name in their marker.
import { isDeepStrictEqual } from 'node:util';
import type * as Schema from 'custom-elements-manifest/schema.js';
import type { Strings } from '../../src/element/contract/game.js';
import { keyProperty } from '../../src/element/settings/declarations.js';
import { en } from '../../src/element/settings/strings.js';
import { attributeName, defaultOf, DIFFICULTIES, type Difficulty } from '../../src/engine/settings.js';
import type { DetailField, GameAttribute, GameDeclaration, GameEvent, SettingFacts } from '../manifest.js';
import { leaderboard } from './leaderboard.js';
import { loadGame } from './load-game.js';
import { code, plain, table } from './markdown.js';

export async function tablesOf(games: GameDeclaration[]): Promise<Map<string, string>> {
  const [first] = games;
  if (!first) throw new Error('src/index.ts lists no game.');
  const isShared = (attribute: GameAttribute): boolean =>
    games.every((game) => game.attributes.some((other) => isDeepStrictEqual(other, attribute)));
  const isSprite = (attribute: GameAttribute): boolean => attribute.setting.group === 'sprite';

  const tables = new Map([
    ['attributes', sharedAttributes(first.attributes.filter((it) => isShared(it) && !isSprite(it)))],
    ['events', events(first.events)],
    ['members', members(first.members.filter((member) => !('attribute' in member)))],
    ['slots', named('Slot', first.slots)],
    ['parts', named('Part', first.cssParts)],
    ['properties', named('Property', first.cssProperties)],
    ['strings', strings(en)],
    [
      'sounds',
      byGame(games, 'Attributes', ({ sounds }) =>
        sounds.map((role) => attributeName(keyProperty('sound', role))),
      ),
    ],
    ['actions', byGame(games, '`kind`', ({ actions }) => actions)],
    ['attributes arcade-leaderboard', sharedAttributes(leaderboard.attributes)],
    ['events arcade-leaderboard', events(leaderboard.events)],
    ['members arcade-leaderboard', members(leaderboard.members.filter((member) => !('attribute' in member)))],
    ['parts arcade-leaderboard', named('Part', leaderboard.cssParts)],
    ['strings arcade-leaderboard', strings(leaderboard.strings)],
  ]);
  for (const { tagName, attributes } of games) {
    tables.set(
      `attributes ${tagName}`,
      ownAttributes(attributes.filter((it) => !isShared(it) && !isSprite(it))),
    );
    tables.set(`roles ${tagName}`, roles(attributes));
    tables.set(`strings ${tagName}`, strings((await loadGame(tagName)).strings.en));
  }
  return tables;
}

function values({ kind, accepts, min, max, whole, options = [] }: SettingFacts): string {
  if (kind === 'text') return plain(accepts);
  if (kind === 'flag') return 'boolean';
  const range = [min, max].map((limit) => limit?.toLocaleString('en')).join(' to ');
  return [...(kind === 'number' ? [whole ? `${range} (whole)` : range] : []), ...options.map(code)].join(
    ', ',
  );
}

function defaultAt({ defaults }: SettingFacts, difficulty: Difficulty): string {
  const value = defaultOf(defaults, difficulty);
  return typeof value === 'number' || value === '' ? String(value) : code(value);
}

function sharedAttributes(attributes: GameAttribute[]): string {
  return table(
    ['Attribute', 'Values', 'Default', 'Meaning'],
    attributes.map(({ name, setting, description }) => [
      code(name),
      values(setting),
      defaultAt(setting, 'normal'),
      setting.group === 'rule' ? `A rule attribute. ${description}` : description,
    ]),
  );
}

function ownAttributes(attributes: GameAttribute[]): string {
  return table(
    ['Attribute', 'Values', ...DIFFICULTIES.map(code), 'Meaning'],
    attributes.map(({ name, setting, description }) => [
      code(name),
      values(setting),
      ...DIFFICULTIES.map((difficulty) => defaultAt(setting, difficulty)),
      description,
    ]),
  );
}

function roles(attributes: GameAttribute[]): string {
  return table(
    ['Attribute', 'Drawn at up to, in field pixels'],
    attributes.flatMap(({ name, setting: { size } }) =>
      size ? [[code(name), `${size.width} × ${size.height}`]] : [],
    ),
  );
}

function detailField({ name, type, description, optional }: DetailField): string {
  const words = type.match(/(?<=')[\w-]+(?=')/g)?.map(code);
  const notes = [words?.join(', '), optional && 'optional', description].filter(Boolean);
  return notes.length ? `${code(name)}: ${notes.join('. ')}` : code(name);
}

function events(events: GameEvent[]): string {
  return table(
    ['Event', 'Meaning', '`detail`, besides `game`'],
    events.map(({ name, description, detail }) => [
      code(name),
      description,
      detail.map(detailField).join('<br>'),
    ]),
  );
}

function members(members: Schema.ClassMember[]): string {
  return table(
    ['Member', 'Meaning'],
    members.map((member) => {
      const { name, description = '' } = member;
      if (member.kind === 'field')
        return [code(name), member.readonly ? `Read-only. ${description}` : description];
      const parameters = member.parameters?.map(({ name, optional }) => (optional ? `${name}?` : name)) ?? [];
      return [code(`${name}(${parameters.join(', ')})`), description];
    }),
  );
}

function named(heading: string, items: { name: string; description?: string }[]): string {
  return table(
    [heading, 'Meaning'],
    items.map(({ name, description = '' }) => [code(name), description]),
  );
}

function byGame(
  games: GameDeclaration[],
  heading: string,
  listOf: (game: GameDeclaration) => readonly string[],
): string {
  return table(
    ['Game', heading],
    games.map((game) => [code(game.tagName), listOf(game).map(code).join(', ')]),
  );
}

function strings(english: Strings): string {
  return table(
    ['Key', 'English text'],
    Object.entries(english).map(([key, text]) => [code(key), plain(text)]),
  );
}
