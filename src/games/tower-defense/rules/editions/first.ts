import {
  type Balance,
  breed,
  type Design,
  type Land,
  level,
  type MapPlan,
  power,
  type Wave,
} from '../balance.js';

const towers: readonly Design[] = [
  {
    kind: 'arrow',
    attack: 'shot',
    harm: 'steel',
    shotSpeed: 620,
    levels: [level(50, 8, 0.4, 120), level(70, 12, 0.3, 130), level(140, 18, 0.2, 140)],
  },
  {
    kind: 'cannon',
    attack: 'shell',
    harm: 'steel',
    shotSpeed: 260,
    grounded: true,
    levels: [
      level(90, 26, 1.5, 120, { blast: 48 }),
      level(120, 58, 1.5, 130, { blast: 54 }),
      level(220, 115, 1.4, 140, { blast: 62 }),
    ],
  },
  {
    kind: 'frost',
    attack: 'shot',
    harm: 'magic',
    shotSpeed: 420,
    levels: [
      level(70, 4, 0.9, 105, { slow: 0.35, targets: 2 }),
      level(80, 8, 0.9, 115, { slow: 0.45, targets: 3 }),
      level(140, 14, 0.9, 125, { slow: 0.55, targets: 5 }),
    ],
  },
  {
    kind: 'spark',
    attack: 'strike',
    harm: 'magic',
    levels: [
      level(100, 15, 0.9, 110, { targets: 3 }),
      level(130, 30, 0.9, 118, { targets: 4 }),
      level(230, 54, 0.9, 128, { targets: 5 }),
    ],
  },
  {
    kind: 'venom',
    attack: 'shot',
    harm: 'magic',
    shotSpeed: 340,
    levels: [
      level(80, 2, 0.8, 115, { poison: 4 }),
      level(110, 4, 0.7, 125, { poison: 9 }),
      level(200, 8, 0.7, 135, { poison: 14, targets: 2 }),
    ],
  },
  {
    kind: 'lance',
    attack: 'bolt',
    harm: 'steel',
    shotSpeed: 560,
    levels: [level(100, 32, 1.4, 140), level(130, 66, 1.4, 150), level(230, 106, 1.3, 165)],
  },
  {
    kind: 'blade',
    attack: 'blade',
    harm: 'steel',
    shotSpeed: 280,
    levels: [
      level(110, 16, 1.3, 110, { finish: 0.15 }),
      level(140, 35, 1.3, 120, { finish: 0.2 }),
      level(240, 64, 1.2, 130, { finish: 0.25 }),
    ],
  },
  {
    kind: 'sniper',
    attack: 'strike',
    harm: 'pure',
    levels: [level(110, 58, 2.5, 250), level(150, 138, 2.5, 290), level(270, 295, 2.5, 340)],
  },
  {
    kind: 'prism',
    attack: 'beam',
    harm: 'magic',
    levels: [
      level(140, 5, 0.2, 115, { heat: 4 }),
      level(180, 10, 0.2, 125, { heat: 4 }),
      level(300, 20, 0.2, 135, { heat: 4 }),
    ],
  },
];

export const slime = breed('slime', 48, 56, 5);
const mite = breed('mite', 15, 76, 2);

const enemies = [
  slime,
  breed('hare', 32, 112, 5),
  mite,
  breed('beetle', 85, 44, 10, { armour: 0.7 }),
  breed('bat', 42, 84, 6, { flies: true }),
  breed('ghost', 66, 60, 9, { ward: 0.8 }),
  breed('shroom', 90, 50, 14, { power: power('heal', 2.5, 0.12, { reach: 90 }) }),
  breed('troll', 190, 42, 18, { bite: 2, power: power('mend', 1, 0.05) }),
  breed('witch', 130, 46, 16, { ward: 0.4, brood: mite, power: power('summon', 4, 3, { uses: 5 }) }),
  breed('robot', 100, 48, 16, { armour: 0.4, power: power('shoot', 1.6, 12, { reach: 120 }) }),
  breed('yeti', 170, 48, 18, { hardy: true, power: power('freeze', 5, 3, { reach: 95 }) }),
  breed('bomber', 75, 66, 16, { power: power('bomb', 5, 3.5, { reach: 80, uses: 1 }) }),
  breed('king', 680, 34, 90, {
    boss: true,
    bite: 5,
    brood: slime,
    power: power('summon', 5, 2, { uses: 6 }),
  }),
  breed('golem', 800, 30, 150, {
    boss: true,
    bite: 5,
    armour: 0.6,
    power: power('freeze', 7, 2.5, { reach: 110 }),
  }),
  breed('dragon', 1400, 32, 300, {
    boss: true,
    bite: 10,
    flies: true,
    ward: 0.3,
    power: power('shoot', 2, 30, { reach: 140 }),
  }),
];

const waves: readonly Wave[] = [
  { slime: 10 },
  { slime: 10, hare: 4 },
  { slime: 6, mite: 22 },
  { beetle: 5, slime: 8 },
  { hare: 18 },
  { bat: 12, slime: 8 },
  { ghost: 10, mite: 14 },
  { beetle: 8, shroom: 3, slime: 8 },
  { troll: 4, hare: 12 },
  { king: 1, slime: 12 },
  { witch: 4, bat: 12 },
  { robot: 4, beetle: 10 },
  { mite: 50, hare: 12 },
  { yeti: 4, ghost: 12 },
  { troll: 6, bomber: 3, slime: 14 },
  { bat: 28, shroom: 3 },
  { beetle: 16, shroom: 4, robot: 3 },
  { golem: 1, hare: 22 },
  { ghost: 20, witch: 5 },
  { king: 2, bomber: 4, mite: 36 },
  { troll: 9, yeti: 4, shroom: 4 },
  { hare: 30, bat: 22 },
  { golem: 1, beetle: 16, robot: 5, bomber: 3 },
  { ghost: 22, yeti: 4, witch: 5, mite: 30 },
  { dragon: 1, troll: 5, beetle: 10, bat: 18, shroom: 3 },
];

const plan = (toughness: number, path: string): MapPlan => ({ path, toughness });

const lands: readonly Land[] = [
  {
    landscape: 'meadow',
    waves,
    maps: {
      meadow: plan(1, '0,3 R5 D5 R4 U6 R4 D7 R4 U4 R2'),
      brook: plan(1.1, '0,1 R16 D3 L13 D3 R8 D3 R8'),
      orchard: plan(1.34, '0,9 R7 U7 L4 D3 R14 U3 L4 D7 R6'),
      fork: plan(0.98, '0,2 R6 D3 R4 U3 R4 D7 R4 U3 R1; 0,9 R6 U4 R4 U3 R4 D7 R4 U3 R1'),
      clover: plan(1.45, '0,4 R12 U3 L4 D9 L4 U3 R13 U4 R2'),
    },
  },
  {
    landscape: 'desert',
    waves,
    maps: {
      dunes: plan(1.02, '1,0 D9 R4 U7 R4 D7 R4 U7 R4 D7 R2'),
      oasis: plan(0.85, '0,6 R3 U4 R3 D2 R2 U2 R7 D4 R4; 0,6 R3 D4 R5 U2 R2 D2 R5 U4 R4'),
      canyon: plan(1.14, '20,1 L17 D4 R13 D4 L15'),
      mirage: plan(0.84, '0,1 R8 D3 L5 D4 R7 D2; 20,1 L8 D3 R5 D4 L7 D2'),
      pyramid: plan(1.16, '0,10 R3 U3 R3 U3 R3 U3 R3 D3 R3 D3 R3 D3 L8 U2'),
    },
  },
  {
    landscape: 'snow',
    waves,
    maps: {
      slalom: plan(1.06, '0,1 R4 D3 L2 D5 R5 U4 R3 U3 R4 D5 L2 D3 R6 U6'),
      glacier: plan(1.4, '0,2 R13 D7 R3 U4 R3; 0,9 R4 U4 R5 D4 R7 U4 R3'),
      icicles: plan(1.3, '2,0 D6 R4 D3 R12 U4; 7,0 D3 R3 D3 L4 D3 R12 U4; 15,0 D6 L9 D3 R12 U4'),
      summit: plan(1.3, '0,10 R18 U9 L15 D6 R11 U3 L5'),
      snowflake: plan(0.86, '0,1 R5 D3 L2 D5 R7 U3; 20,10 L5 U3 R2 U5 L7 D4'),
    },
  },
  {
    landscape: 'volcano',
    waves,
    maps: {
      embers: plan(1.1, '20,9 L4 U6 L4 D4 L4 U5 L4 D7 L3'),
      crater: plan(1.22, '10,0 D1 L7 D9 R7 U2 L3 U3 R3; 10,0 D1 R7 D9 L7 U2 R3 U3 L3'),
      forge: plan(1.36, '0,1 R6 D6 R7 U4 R4 D3 R2; 0,10 R9 U7 R4 D6 R4 U3 R2'),
      trident: plan(
        1.34,
        '0,1 R9 D5 R3 U4 R4 D7 R3; 0,6 R3 U2 R3 D2 R6 U4 R4 D7 R3; 0,10 R9 U4 R3 U4 R4 D7 R3',
      ),
      siege: plan(
        1.08,
        '0,1 R4 D4 R3 U3 R3 D4; 0,10 R4 U5 R3 U3 R3 D4; 20,1 L4 D5 L3 D3 L3 U3; 20,10 L4 U4 L3 D3 L3 U3',
      ),
    },
  },
];

export const firstEdition: Balance = {
  towers,
  enemies,
  lands,
  ownMap: { tiles: 50, gentlest: 0.3, toughest: 0.9, perExtraRoute: 0.9 },
  opening: { toughness: 0.7, waves: 10 },
  growth: { linear: 0.09, square: 0.011 },
  encore: { pool: 13, growth: 1.06 },
  entry: { least: 9, each: 0.22 },
  rest: 20,
  earlyBonus: 1.5,
  waveBonus: { first: 25, growth: 4 },
  refund: 0.5,
  towerHealth: [100, 150, 220],
  repair: 3,
  slowLasts: 1.8,
  poison: { lasts: 4, mostDoses: 6 },
  beamSeconds: 3,
  sweep: { radius: 22, bolt: 1.8, blade: 1.1 },
  skills: {
    meteor: { cooldown: 75, strength: 30 },
    stun: { cooldown: 55, strength: 4 },
    gift: { cooldown: 90, strength: 70 },
  },
  coin: { soonest: 22, latest: 40, lasts: 10, gold: 20 },
  points: { perBounty: 10, perEarlyGold: 5, perStar: 2000 },
  stars: [0.5, 1],
};
