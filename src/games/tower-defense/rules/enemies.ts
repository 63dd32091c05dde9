import { type Point, TICK, TICKS_PER_SECOND, toTicks } from '../../../kit/rules.js';
import type { Harm } from './balance.js';
import { placeOnTrack } from './board.js';
import { TILE } from './grid.js';
import type { EnemyKind } from './kinds.js';
import { type Assault, earn, type Enemy, type Siege } from './world.js';

const POISON_PULSE = 15;

export function spawn(
  siege: Siege,
  kind: EnemyKind,
  assault: Assault,
  track: readonly Point[],
  walked = 0,
): Enemy {
  const breed = siege.balance.enemies[kind];
  const health = breed.health * assault.vigour;
  const enemy: Enemy = {
    id: siege.tally.entered++,
    kind,
    breed,
    assault,
    track,
    x: 0,
    y: 0,
    previousX: 0,
    previousY: 0,
    fullHealth: health,
    health,
    walked,
    remaining: (track.length - 1) * TILE - walked,
    gone: false,
    slow: 0,
    slowedUntil: 0,
    stunnedUntil: 0,
    doses: 0,
    poison: 0,
    poisonedUntil: 0,
    powerAt: siege.tick + toTicks(breed.power?.every ?? 0),
    powerUses: 0,
    victim: undefined,
  };
  placeOnTrack(enemy, track, walked);
  enemy.previousX = enemy.x;
  enemy.previousY = enemy.y;
  siege.enemies.push(enemy);
  return enemy;
}

/** Takes an enemy out of play. The last of its wave brings the wave's bonus. */
function retire(siege: Siege, enemy: Enemy, kind: 'kill' | 'leak'): void {
  const { assault } = enemy;
  enemy.gone = true;
  siege.happenings.push({ kind, enemy });
  if (--assault.left) return;
  const { first, growth } = siege.balance.waveBonus;
  const gold = first + growth * (assault.number - 1);
  earn(siege, gold);
  siege.happenings.push({ kind: 'cleared', wave: assault.number, gold });
}

/** Returns whether the damage killed it. */
export function hurt(siege: Siege, enemy: Enemy, damage: number, harm: Harm): boolean {
  if (enemy.gone) return false;
  const { armour, ward, bounty } = enemy.breed;
  enemy.health -= damage * (1 - (harm === 'steel' ? armour : harm === 'magic' ? ward : 0));
  if (enemy.health > 0) return false;
  earn(siege, bounty);
  siege.score += bounty * siege.balance.points.perBounty;
  siege.tally.kills++;
  retire(siege, enemy, 'kill');
  return true;
}

function leak(siege: Siege, enemy: Enemy): void {
  if (!siege.settings.invincible) siege.lives = Math.max(0, siege.lives - enemy.breed.bite);
  siege.tally.leaks++;
  retire(siege, enemy, 'leak');
}

/** Pixels a second, as things stand. */
export function speedOf({ tick, settings }: Siege, enemy: Enemy): number {
  if (tick < enemy.stunnedUntil || enemy.victim) return 0;
  return enemy.breed.speed * settings.enemySpeed * (tick < enemy.slowedUntil ? 1 - enemy.slow : 1);
}

export function walk(siege: Siege, enemy: Enemy): void {
  const stride = speedOf(siege, enemy) * TICK;
  enemy.previousX = enemy.x;
  enemy.previousY = enemy.y;
  enemy.walked += stride;
  enemy.remaining -= stride;
  placeOnTrack(enemy, enemy.track, enemy.walked);
  if (enemy.remaining <= 0) leak(siege, enemy);
}

export function sufferPoison(siege: Siege, enemy: Enemy): void {
  if (siege.tick >= enemy.poisonedUntil) enemy.doses = enemy.poison = 0;
  else if (siege.tick % POISON_PULSE === 0) {
    hurt(siege, enemy, (enemy.doses * enemy.poison * POISON_PULSE) / TICKS_PER_SECOND, 'magic');
  }
}
