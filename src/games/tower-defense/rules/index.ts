import {
  type Conflict,
  countOf,
  type Difficulty,
  nearest,
  Pool,
  type Rules,
  TICKS_PER_SECOND,
} from '../../../kit/rules.js';
import { type Balance, firstEdition } from './balance.js';
import { layBoard } from './board.js';
import { aim, build, sell, upgrade } from './building.js';
import { collect, dropCoins } from './coins.js';
import { sufferPoison, walk } from './enemies.js';
import { usePower } from './powers.js';
import { type Settings, settings, towersOnOffer } from './settings.js';
import { blankShot, fly } from './shots.js';
import { cast } from './skills.js';
import { attack, repair } from './towers.js';
import { admit, call } from './waves.js';
import type { Siege } from './world.js';

const commands = {
  build: { args: ['column', 'row', 'kind'], apply: build },
  upgrade: { args: ['column', 'row'], apply: upgrade },
  sell: { args: ['column', 'row'], apply: sell },
  aim: { args: ['column', 'row', 'aim'], apply: aim },
  call: { args: [], apply: call },
  cast: { args: ['skill'], apply: cast },
  collect: { args: [], apply: collect },
};
export type CommandName = keyof typeof commands;

function moveEnemies(siege: Siege): void {
  const { tick } = siege;
  for (const enemy of siege.enemies) {
    if (enemy.doses) sufferPoison(siege, enemy);
    if (enemy.gone) continue;
    const { power } = enemy.breed;
    if (power && tick >= enemy.powerAt && tick >= enemy.stunnedUntil) usePower(siege, enemy, power);
    walk(siege, enemy);
  }
}

function workTowers(siege: Siege): void {
  const newSecond = siege.tick % TICKS_PER_SECOND === 0;
  for (const tower of siege.towers) {
    if (newSecond) repair(siege, tower);
    if (siege.tick >= tower.readyAt) attack(siege, tower);
  }
}

function clearFallen(siege: Siege): void {
  const { entered, kills, leaks } = siege.tally;
  if (siege.enemies.length > entered - kills - leaks)
    siege.enemies = siege.enemies.filter(({ gone }) => !gone);
}

/** One to three for a win, by the lives that are left, and otherwise 0. */
export function starsOf({ outcome, lives, settings, balance }: Siege): number {
  if (outcome !== 'won') return 0;
  return 1 + balance.stars.filter((share) => lives >= share * countOf(settings.lives)).length;
}

function judge(siege: Siege): void {
  if (!siege.lives) siege.outcome = 'lost';
  else if (!siege.coming && !siege.entries.length && !siege.enemies.length) {
    siege.outcome = 'won';
    siege.score += starsOf(siege) * siege.balance.points.perStar;
  }
}

function waiting(siege: Siege): boolean {
  return siege.wave === 0;
}

function step(siege: Siege): void {
  if (waiting(siege)) return;
  if (siege.tick >= siege.waveAt) call(siege);
  admit(siege);
  moveEnemies(siege);
  workTowers(siege);
  if (siege.shots.live.length) siege.shots.keep((shot) => fly(siege, shot));
  clearFallen(siege);
  dropCoins(siege);
  judge(siege);
}

function conflict(given: Settings, _: Difficulty, balance: Balance): Conflict | undefined {
  const kind = nearest(towersOnOffer(given), 0);
  const { price } = nearest(balance.towers[kind].levels, 0);
  if (given.gold >= price) return undefined;
  return { names: ['gold', 'towers'], message: `The first tower, ${kind}, needs ${price} gold.` };
}

export const rules: Rules<Siege, CommandName> = {
  game: 'tower-defense',
  settings,
  editions: [{ balance: firstEdition, laterSettings: { timeLimit: 0 } }, { balance: firstEdition }],
  commands,
  fastestPace: 4,
  begin: (blank) => ({
    ...blank,
    board: layBoard(blank.balance, blank.settings.map, blank.settings.path, blank.random),
    offer: towersOnOffer(blank.settings),
    towers: [],
    enemies: [],
    shots: new Pool(blankShot),
    gold: blank.settings.gold,
    lives: countOf(blank.settings.lives),
    wave: 0,
    coming: blank.balance.waves[0],
    waveAt: 0,
    entries: [],
    skillReadyAt: { meteor: 0, stun: 0, gift: 0 },
    coin: undefined,
    coinAt: 0,
    tally: { entered: 0, kills: 0, leaks: 0, built: 0, earned: 0 },
  }),
  step,
  stats(siege) {
    const { kills, leaks, built, earned } = siege.tally;
    return { waves: siege.wave, kills, leaks, built, earned, stars: starsOf(siege) };
  },
  seedMatters: ({ map, path }) => map === 'random' && !path,
  work: ({ towers, enemies, shots }) => towers.length + enemies.length + shots.live.length,
  conflict,
  waiting,
};
