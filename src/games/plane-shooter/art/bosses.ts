import { art } from '../../../kit/index.js';
import { type Blueprint, paintCraft } from './craft.js';
import { AMBER, CORAL, GOLD, VIOLET } from './palette.js';

export const warden: Blueprint = {
  livery: AMBER,
  length: 55,
  jets: [
    [13, -46, 7],
    [58, -38, 7],
  ],
  wings: 'M0-48H22L30-32 42-28 48-40H68L84-16V18L72 50 60 62 64 32 50 30 42 16 32 20 22 44 10 38 0 46',
  panels:
    'M69-34L81-15V17L70 47 65 53 69 28ZM27-27L43-22V-10L30-6ZM31 0L43-4V10L31 15ZM13 24L27 14 21 39 12 34Z',
  hull: 'M0-45H18L27-22V6L14 24 0 36M50-37H65L68-14V14L63 24H53L47 12V-20ZM54 24h3v20h-3ZM59 24h3v20h-3Z',
  seams:
    'M0-30H23M9-45v15M18-30L15-16M27-8H19M14 24L9 17M47-18H68M48 13H68M53-31h9M53-27h9M53-23h9M69-8H81M69 10H81',
  strips: 'M75-3V5M34-3l6-2M0-40v6',
  lamps: [
    [0, -2, 12],
    [58, -1, 5.5],
  ],
};

export const manta: Blueprint = {
  livery: VIOLET,
  length: 55,
  jets: [
    [22, -32, 6],
    [42, -25, 5],
  ],
  wings: 'M0-72L6-42 18-34Q62-22 104-46 102 4 72 26L66 18 54 34 46 22 30 28 22 56 12 38 0 42',
  panels:
    'M76-28L100-40Q97-2 73 20L68 12Q80-6 76-28ZM52-24L71-26Q75-6 64 12L55 27 49 18Q58-2 52-24ZM27-27L47-24Q52-2 44 16L30 22Q36-2 27-27Z',
  hull: 'M0-62L4-38Q26-26 26 2L27 24 22 49 16 28 8 26 0 37M51-8L58-17 65-8V8L58 24 51 8Z',
  seams: 'M0-28Q14-26 22-14M26 8L16 16 16 28M0 20L8 26M80-16L94-22M78-4L88-6M34-12H48M34 4H47',
  strips: 'M30-30Q64-21 96-40M0-52V-34',
  lamps: [
    [0, -2, 11],
    [58, 0, 4.5],
    [17, 20, 2],
  ],
};

export const eclipse: Blueprint = {
  livery: CORAL,
  length: 70,
  wings: 'M0-74L12-48 34-62 36-36 52-24 66-42 84-8 76 28 60 48 58 22 42 26 34 62 16 46 0 74',
  panels:
    'M16-45L31-55 32-34 22-28ZM67-35L81-8 73 26 64 38 66 16 71-4ZM24 30L38 24 32 55 19 43ZM0-33A33 33 0 0 1 0 33',
  hull: 'M0-66L10-42 7-27H0M0 27H8L12 43 0 66M27-19L40-25 58-14 67-4V6L58 16 40 21 27 17 32 0Z',
  seams: 'M0-42H10M0 43H12M42-24V20M47-9V9M15-20L21-26M15 20L21 26M71-12H78M69 12H77',
  strips: 'M0-25A25 25 0 0 1 0 25M36-10V10',
  lamps: [
    [0, 0, 17],
    [58, 0, 5],
  ],
};

const corona: Blueprint = {
  livery: GOLD,
  length: 100,
  folds: 12,
  wings: 'M-17-72L-8-80 4-104 9-80 17-72 14-65Q0-69-14-65Z',
  panels: 'M-5-79L3-98 6-79 0-73Z',
  lamps: [],
};

/** The ring of blades that turns behind the last boss. */
export const CORONA = art(220, 220, (pen) => paintCraft(pen, corona, false));
