import type { Blueprint } from './craft.js';
import { AMBER, GOLD, PINK, VIOLET } from './palette.js';

export const freighter: Blueprint = {
  livery: GOLD,
  length: 36,
  jets: [[12, -32, 5]],
  wings: 'M0-30H6L8-33H17L20-26 27-24V17L18 20 12 33 0 38',
  panels: 'M8-22H25V-11H8ZM8-9H25V2H8ZM8 4H25V15H8Z',
  hull: 'M0-29H5V17L14 20 9 31 0 35',
  seams: 'M13-22V15M20-22V15M0-16H5M0-3H5M0 10H5',
  lamps: [[0, 25, 3.4]],
};

export const serpent: Blueprint = {
  livery: AMBER,
  length: 28,
  wings: 'M0-20L10-18 26-29 21-11 27-8 20 6 15 16 13 30 7 19 0 23',
  panels: 'M11-16L23-25 18-9 23-7 17 5 11 2Z',
  hull: 'M0-21L8-14 6 4 9 14 0 21M10 15L14 13 13 28Z',
  seams: 'M0-10L7-13M0-3L6-6M3 14v2',
  lamps: [[11, 7, 2.8]],
};

export const segment: Blueprint = {
  livery: AMBER,
  length: 15,
  wings: 'M0-13L10-11 21-15 15 4 8 13 0 15',
  panels: 'M7-8L18-12 13 3 7 10Z',
  hull: 'M0-15L5-6V8L0 14',
  lamps: [[0, 1, 2.2]],
};

export const pylon: Blueprint = {
  livery: PINK,
  length: 20,
  folds: 4,
  wings: 'M0 0L-12-12-7-14-5-21H5L7-14 12-12Z',
  panels: 'M-3.5-19H3.5L5-12H-5Z',
  hull: 'M-9-10H9L5-6H-5Z',
  lamps: [[0, 0, 4.5]],
};

export const vortex: Blueprint = {
  livery: VIOLET,
  length: 44,
  folds: 7,
  wings: 'M0 0L-13-24Q-14-42-24-42 2-50 13-24Z',
  panels: 'M-7-26Q-8-37-15-42 1-43 8-26Z',
  hull: 'M-10-22Q0-27 10-22L7-16Q0-19-7-16Z',
  strips: 'M-6-13Q0-16 6-13',
  lamps: [[0, 0, 8]],
};
