import type { Scheme } from 'arcade-elements/kit';

export const INK = '#3a2233';
export const CREAM = '#fff7e4';
export const RED = '#ee4540';
export const GOLD = '#ffcb2e';
export const WICKER = '#e5a355';
export const LEAF = '#58b947';
export const IRON = '#45405e';
export const THORN = '#8549b8';

/** The orchard at noon, at sunset and at night. Scenery has a variant for each. Lists go from far to near. */
export const LIGHTS = [
  {
    sky: ['#62c3f0', '#a8e2f5', '#f4f7d4'],
    sun: '#fff6bd',
    cloud: '#ffffff',
    hills: ['#a9dcc0', '#8ed08a'],
    grass: ['#6cc04f', '#55ab45'],
    leaves: ['#1f7048', '#2f9250', '#52b357'],
    bark: '#87553c',
  },
  {
    sky: ['#d9769b', '#fba583', '#ffe3a1'],
    sun: '#fff3c9',
    cloud: '#ffdcc4',
    hills: ['#e8a58a', '#cf9468'],
    grass: ['#a59a45', '#87853c'],
    leaves: ['#8c3236', '#c4502f', '#ea8434'],
    bark: '#66393a',
  },
  {
    sky: ['#232a68', '#41499a', '#8277bd'],
    sun: '#f4f0ff',
    cloud: '#7378bd',
    hills: ['#5759a3', '#3f5590'],
    grass: ['#2f6775', '#255467'],
    leaves: ['#12304a', '#19495c', '#26686c'],
    bark: '#352c50',
  },
] as const;

export type Light = (typeof LIGHTS)[number];

/** What a page's `palette` is worked out from. */
export const SCHEMES = LIGHTS.map(({ sky, cloud, sun, hills, grass, leaves, bark }): Scheme => ({
  sky: [...sky, cloud, sun],
  ground: [...grass, ...hills, ...leaves, bark],
  obstacle: [IRON, THORN],
  player: [WICKER],
  pickup: [RED, GOLD],
  outline: INK,
}));
