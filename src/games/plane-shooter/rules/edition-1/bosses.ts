import { attack, type Gun, type Roster } from '../content.js';

export const wingNeedles: Gun = {
  fires: 'needle',
  speed: 235,
  aimed: true,
  apart: 58,
  volleys: 5,
  gap: 0.14,
};
const slowNeedles: Gun = { ...wingNeedles, speed: 190, volleys: 3 };
export const orbFans: Gun = {
  fires: 'orb',
  speed: 135,
  count: 7,
  spread: 0.34,
  volleys: 3,
  gap: 0.55,
  twist: 0.17,
};
export const rings: Gun = { fires: 'pellet', speed: 130, count: 20, volleys: 4, gap: 0.45, twist: 0.157 };
const crossfire: Gun = {
  fires: 'pellet',
  speed: 165,
  apart: 58,
  count: 2,
  spread: 0.5,
  lean: 0.9,
  twist: -0.11,
  volleys: 16,
  gap: 0.13,
};
export const spiral: Gun = { fires: 'pellet', speed: 135, count: 5, volleys: 24, gap: 0.14, twist: 0.19 };
export const aimedOrbs: Gun = {
  fires: 'orb',
  speed: 170,
  aimed: true,
  count: 3,
  spread: 0.4,
  volleys: 3,
  gap: 0.9,
};
export const lance: Gun = { fires: 'beam', aimed: true };
const scissors: Gun = { fires: 'beam', speed: -0.5, apart: 58, lean: 0.6 };

export const bosses = {
  warden: {
    name: 'warden',
    radiusX: 76,
    radiusY: 42,
    health: [32_000],
    points: 40,
    path: 'patrol',
    speed: 55,
    sway: 100,
    station: 125,
    phases: [
      [attack(0.7, orbFans), attack(0.9, slowNeedles)],
      [attack(0.5, lance), attack(0.8, rings), attack(0.9, slowNeedles)],
      [attack(0.7, crossfire), attack(0.5, { ...lance, apart: 58 }), attack(0.8, orbFans, slowNeedles)],
    ],
  },
  manta: {
    name: 'manta',
    radiusX: 88,
    radiusY: 38,
    health: [58_000],
    points: 80,
    path: 'patrol',
    speed: 80,
    sway: 105,
    station: 130,
    phases: [
      [attack(0.3, crossfire), attack(0.6, { fires: { escort: 'dart' }, apart: 80 }, aimedOrbs)],
      [
        attack(0.3, scissors, aimedOrbs),
        attack(0.3, { ...wingNeedles, count: 3, spread: 0.38 }),
        attack(0.4, rings),
      ],
      [
        attack(0.3, crossfire, aimedOrbs),
        attack(0.4, { fires: { escort: 'mine' }, apart: 80 }, rings),
        attack(0.3, { ...lance, count: 3, spread: 0.42 }),
      ],
    ],
  },
  eclipse: {
    name: 'eclipse',
    radiusX: 70,
    radiusY: 62,
    health: [90_000],
    points: 150,
    path: 'patrol',
    speed: 35,
    sway: 70,
    station: 150,
    phases: [
      [
        attack(0.3, spiral),
        attack(0.3, { ...lance, count: 3, spread: 0.5 }),
        attack(0.3, orbFans, wingNeedles),
      ],
      [
        attack(0.2, { fires: 'beam', speed: 0.2, count: 8 }, aimedOrbs),
        attack(0.3, { ...spiral, count: 3, apart: 58 }),
        attack(0.3, { fires: { escort: 'dart' }, apart: 90, volleys: 2, gap: 0.8 }, rings),
      ],
      [
        attack(0.2, spiral, aimedOrbs),
        attack(0.2, scissors, rings),
        attack(
          0.2,
          { ...rings, fires: 'needle', speed: 185, count: 26, twist: 0.12 },
          { ...lance, apart: 58 },
        ),
      ],
    ],
  },
} satisfies Roster;
