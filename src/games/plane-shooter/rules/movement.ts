import { approach, atan2, cos, sin, TICK } from '../../../kit/rules.js';
import type { Flight } from './content.js';
import { type Battle, DOWN, type Enemy, inField, moveTo } from './world.js';

/** Moves an enemy on by `seconds` of its own time. */
type Path = (enemy: Enemy, seconds: number, battle: Battle) => void;

function swayed({ homeX, side, age, breed }: Enemy, rate: number): number {
  return homeX + side * breed.sway * sin(age * rate);
}

function towardsStation({ y, breed }: Enemy, seconds: number, { balance }: Battle): number {
  return y + ((breed.station ?? 0) - y) * balance.flight.braking * seconds;
}

function flyAhead(enemy: Enemy, seconds: number): void {
  const { x, y, direction, breed } = enemy;
  moveTo(enemy, x + cos(direction) * breed.speed * seconds, y + sin(direction) * breed.speed * seconds);
}

/** Whether a diver has fixed its line and is about to go. */
export function isLocked({ age, breed }: Enemy, { balance }: Battle): boolean {
  const wait = (breed.stay ?? 0) - age;
  return breed.path === 'dive' && wait > 0 && wait < balance.flight.lock;
}

const PATHS: Readonly<Record<Flight['path'], Path>> = {
  weave(enemy, seconds, { balance }) {
    const { weaveRate, entrySpeed, entryTime } = balance.flight;
    const speed = enemy.breed.speed + entrySpeed * Math.max(0, 1 - enemy.age / entryTime);
    moveTo(enemy, swayed(enemy, weaveRate), enemy.y + speed * seconds);
  },
  swoop(enemy, seconds, { balance }) {
    const { speed, sway, station = 0 } = enemy.breed;
    if (enemy.age * speed > station) {
      const exit = DOWN - enemy.side * balance.flight.swoopTurn;
      enemy.direction = approach(enemy.direction, exit, (speed / sway) * seconds);
    }
    flyAhead(enemy, seconds);
  },
  dive(enemy, seconds, battle) {
    if (enemy.age >= (enemy.breed.stay ?? 0)) {
      flyAhead(enemy, seconds);
      return;
    }
    moveTo(enemy, enemy.x, towardsStation(enemy, seconds, battle));
    if (!isLocked(enemy, battle)) enemy.direction = atan2(battle.ship.y - enemy.y, battle.ship.x - enemy.x);
  },
  hover(enemy, seconds, battle) {
    const { speed, stay = 0 } = enemy.breed;
    const y = enemy.age < stay ? towardsStation(enemy, seconds, battle) : enemy.y - speed * seconds;
    moveTo(enemy, swayed(enemy, 1), y);
  },
  stalk(enemy, seconds, { ship }) {
    const { speed, sway } = enemy.breed;
    moveTo(enemy, approach(enemy.x, ship.x, sway * seconds), enemy.y + speed * seconds);
  },
  patrol(enemy, seconds, battle) {
    moveTo(
      enemy,
      swayed(enemy, enemy.breed.speed / enemy.breed.sway),
      towardsStation(enemy, seconds, battle),
    );
  },
};

/** Moves an enemy on by a tick, and returns whether it is still in the battle. */
export function flyEnemy(battle: Battle, enemy: Enemy): boolean {
  const { breed } = enemy;
  // It holds still for its own beam, so that the beam burns where its warning was.
  const anchored = battle.beams.live.some((beam) => beam.owner === enemy);
  const seconds = anchored ? 0 : battle.settings.enemySpeed * TICK;
  enemy.age += seconds;
  if (enemy.age > 0) PATHS[breed.path](enemy, seconds, battle);
  return inField(enemy, 2 * breed.radiusY + breed.sway / 2 + 1);
}
