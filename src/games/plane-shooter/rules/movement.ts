import { approach, atan2, cos, distance, sin, TICK } from '../../../kit/rules.js';
import type { Flight } from './content.js';
import { type Battle, DOWN, type Enemy, inField, moveTo } from './world.js';

/** Moves an enemy on by `seconds` of its own time. */
type Path = (enemy: Enemy, seconds: number, battle: Battle) => void;

function swayed({ homeX, side, age, breed }: Enemy, rate: number): number {
  return homeX + side * breed.sway * sin(age * rate);
}

function towardsStation({ y, breed }: Enemy, seconds: number, { balance }: Battle, dip = 0): number {
  return y + ((breed.station ?? 0) + dip - y) * balance.flight.braking * seconds;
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
    const { speed, sway, station = 0, turn = balance.flight.swoopTurn } = enemy.breed;
    if (enemy.age * speed > station) {
      const exit = DOWN - enemy.side * turn;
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
    const { speed, sway, dip = 0 } = enemy.breed;
    const out = sin((enemy.age * speed) / sway);
    moveTo(enemy, swayed(enemy, speed / sway), towardsStation(enemy, seconds, battle, dip * out * out));
  },
  cross(enemy, seconds, { balance }) {
    const { weaveRate } = balance.flight;
    const { speed, sway } = enemy.breed;
    const climb = sway * weaveRate * cos(enemy.age * weaveRate);
    moveTo(enemy, enemy.x + enemy.side * speed * seconds, enemy.y + climb * seconds);
    enemy.direction = atan2(climb, enemy.side * speed);
  },
  drift: flyAhead,
  wind(enemy, seconds) {
    const { speed, sway, station = 0, turn = 0 } = enemy.breed;
    const wound = Math.max(0, enemy.age * speed - station);
    enemy.direction = DOWN - enemy.side * turn * sin(wound / sway);
    flyAhead(enemy, seconds);
  },
};

function pullShip({ ship }: Battle, enemy: Enemy, speed: number): void {
  if (ship.away || !inField(enemy)) return;
  const share = Math.min(1, (speed * TICK) / distance(ship, enemy));
  const [x, y] = [(enemy.x - ship.x) * share, (enemy.y - ship.y) * share];
  ship.x += x;
  ship.y += y;
  ship.stepX += x;
  ship.stepY += y;
}

/** Moves an enemy on by a tick, and returns whether it is still in the battle. */
export function flyEnemy(battle: Battle, enemy: Enemy): boolean {
  const { breed } = enemy;
  // It holds still for its own beam, so that the beam burns where its warning was.
  const seconds = enemy.beams ? 0 : battle.settings.enemySpeed * TICK;
  enemy.age += seconds;
  if (enemy.age > 0) PATHS[breed.path](enemy, seconds, battle);
  if (breed.pull) pullShip(battle, enemy, breed.pull);
  return inField(enemy, 2 * breed.radiusY + breed.sway / 2 + 1);
}
