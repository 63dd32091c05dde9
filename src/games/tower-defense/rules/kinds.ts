// The names of every edition's things. Replays store some by position, so a new one goes last.

export const TOWER_KINDS = [
  'arrow',
  'cannon',
  'frost',
  'spark',
  'venom',
  'lance',
  'blade',
  'sniper',
  'prism',
  'quake',
  'drum',
  'mint',
] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

/** The two that each tower can end in. */
export const SPECIALITIES = {
  arrow: ['repeater', 'volley'],
  cannon: ['mortar', 'flak'],
  frost: ['blizzard', 'deepfreeze'],
  spark: ['storm', 'thunder'],
  venom: ['plague', 'acid'],
  lance: ['ballista', 'ram'],
  blade: ['reaper', 'whirlwind'],
  sniper: ['slayer', 'spotter'],
  prism: ['sunbeam', 'rainbow'],
  quake: ['tremor', 'magma'],
  drum: ['anthem', 'aegis'],
  mint: ['bank', 'toll'],
} as const;
export type Speciality = (typeof SPECIALITIES)[TowerKind][number];

export const ENEMY_KINDS = [
  'slime',
  'hare',
  'mite',
  'beetle',
  'bat',
  'ghost',
  'shroom',
  'troll',
  'witch',
  'robot',
  'yeti',
  'bomber',
  'king',
  'golem',
  'dragon',
  'blob',
  'mole',
  'turtle',
  'wolf',
  'imp',
  'wyrm',
] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export const AIMS = ['first', 'last', 'closest', 'strongest'] as const;
export type Aim = (typeof AIMS)[number];

export const SKILLS = ['meteor', 'stun', 'gift'] as const;
export type Skill = (typeof SKILLS)[number];

export const LANDSCAPES = ['meadow', 'desert', 'snow', 'volcano'] as const;
export type Landscape = (typeof LANDSCAPES)[number];

export const MAP_NAMES = [
  'meadow',
  'brook',
  'orchard',
  'fork',
  'clover',
  'dunes',
  'oasis',
  'canyon',
  'mirage',
  'pyramid',
  'slalom',
  'glacier',
  'icicles',
  'summit',
  'snowflake',
  'embers',
  'crater',
  'forge',
  'trident',
  'siege',
] as const;
export type MapName = (typeof MAP_NAMES)[number];
