import { nearest, toTicks } from '../../../kit/rules.js';
import type { Breed, BreedName } from './content.js';
import { type Battle, DOWN, type Enemy, FIELD } from './world.js';

export function breedOf({ balance }: Pick<Battle, 'balance'>, name: BreedName): Breed {
  const breed = balance.roster[name];
  if (!breed) throw new RangeError(`This edition has no ${name}.`);
  return breed;
}

export function tierOf({ balance, score, settings }: Battle): number {
  const least = nearest(balance.stages, settings.startStage - 1).headStart?.tier ?? 0;
  return Math.max(
    least,
    balance.tiers.findLastIndex((tier) => score >= (tier.score ?? 0)),
  );
}

/** 1 in the first round of the stages, and `growth` more in each further round. */
export function lapFactor({ level, balance }: Battle, growth: number): number {
  return 1 + growth * Math.floor((level - 1) / balance.stages.length);
}

/** Puts an enemy just above the field, where it waits for `delay` seconds. */
export function spawn(battle: Battle, breed: Breed, x: number, delay = 0): Enemy {
  const { settings, balance, difficulty, luck } = battle;
  const { warning, stagger, rest } = balance.fire;
  const firstRest = (breed.phases[0]?.[0]?.rest ?? 0) * rest[difficulty];
  const health = nearest(breed.health, tierOf(battle)) * settings.enemyHealth;
  const enemy = battle.enemies.take();
  enemy.breed = breed;
  enemy.squad = enemy.partner = undefined;
  enemy.x = enemy.homeX = x;
  enemy.y = -2 * breed.radiusY;
  enemy.stepX = enemy.stepY = enemy.phase = enemy.attacks = enemy.beams = enemy.rank = 0;
  enemy.side = x < FIELD.width / 2 ? 1 : -1;
  enemy.age = -delay;
  enemy.direction = DOWN;
  enemy.health = enemy.fullHealth = Math.round(health * lapFactor(battle, balance.lap.health));
  enemy.worth = breed.points;
  enemy.clock = -toTicks(warning + luck.between(0, stagger * firstRest));
  return enemy;
}
