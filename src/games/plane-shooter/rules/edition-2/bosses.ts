import { attack, type Gun, type Roster } from '../content.js';
import {
  aimedOrbs,
  bosses as first,
  lance,
  orbFans,
  rings,
  spiral,
  wingNeedles,
} from '../edition-1/bosses.js';

const boulders: Gun = { fires: { escort: 'meteor' }, apart: 62, lean: 0.12 };
const gravel: Gun = {
  ...boulders,
  fires: { escort: 'rubble' },
  lean: -0.5,
  twist: 0.3,
  volleys: 4,
  gap: 0.35,
};
const sparks: Gun = {
  fires: 'needle',
  speed: 170,
  apart: 62,
  count: 4,
  spread: 0.42,
  volleys: 3,
  gap: 0.45,
  twist: 0.14,
};
const searchlights: Gun = { fires: 'beam', speed: 0.42, count: 4, lean: 0.5 };
const pulses: Gun = { ...rings, count: 16, volleys: 5, gap: 0.36, twist: 0.196 };

export const bosses: Roster = {
  warden: { ...first.warden, health: [22_000], station: 160, dip: 15, gems: 14 },
  crusher: {
    name: 'crusher',
    radiusX: 78,
    radiusY: 46,
    health: [38_000],
    points: 60,
    path: 'patrol',
    speed: 62,
    sway: 110,
    station: 165,
    dip: 125,
    phases: [
      [attack(0.9, boulders), attack(0.8, sparks)],
      [attack(0.7, gravel), attack(0.7, orbFans), attack(0.7, boulders, aimedOrbs)],
      [attack(0.6, boulders, sparks), attack(0.6, { ...lance, apart: 62 }), attack(0.6, gravel, aimedOrbs)],
    ],
    gems: 18,
  },
  manta: { ...first.manta, health: [48_000], station: 175, dip: 30, gems: 22 },
  beacon: {
    name: 'beacon',
    radiusX: 56,
    radiusY: 56,
    health: [54_000],
    points: 110,
    path: 'patrol',
    speed: 60,
    sway: 90,
    station: 190,
    dip: 55,
    phases: [
      [
        attack(0.4, searchlights),
        attack(0.5, pulses),
        attack(0.4, { ...searchlights, speed: -0.42, lean: -0.5 }),
      ],
      [
        attack(0.4, { ...searchlights, count: 5, speed: 0.34 }, aimedOrbs),
        attack(0.4, { ...spiral, fires: 'needle', count: 4, twist: -0.21 }),
        attack(0.4, { ...lance, count: 3, spread: 0.55 }),
      ],
      [
        attack(0.3, { ...searchlights, count: 6, speed: -0.28 }, aimedOrbs),
        attack(0.3, pulses, { ...wingNeedles, apart: 0 }),
        attack(0.3, { ...spiral, count: 4 }, lance),
      ],
    ],
    gems: 26,
  },
  eclipse: { ...first.eclipse, health: [76_000], station: 185, dip: 20, gems: 30 },
};
