import { TICKS_PER_SECOND, toTicks } from '../../../kit/rules.js';
import type { Weather } from './balance.js';
import { damageTower, exposedTowers } from './building.js';
import { hurt } from './enemies.js';
import { refit } from './support.js';
import { growthOf } from './waves.js';
import type { Siege } from './world.js';

function dropRock(siege: Siege, { radius, toEnemies, toTowers }: NonNullable<Weather['rocks']>): void {
  const { random, board, cells } = siege;
  const at = random.pick(random.pick(board.tracks));
  siege.happenings.push({ kind: 'rock', at });
  for (const enemy of cells.enemies.near(at, radius)) hurt(siege, enemy, toEnemies * growthOf(siege), 'pure');
  for (const tower of exposedTowers(siege, at, radius)) damageTower(siege, tower, toTowers);
}

/** Calm and the landscape's weather take turns, starting with calm. */
export function passWeather(siege: Siege): void {
  const { tick, random } = siege;
  const { weather } = siege.board.land;
  if (!weather) return;
  if (tick >= siege.weatherAt) {
    const begins = siege.weatherAt > 0 && !siege.weather;
    siege.weather = begins ? weather : undefined;
    siege.weatherAt =
      tick + toTicks(begins ? weather.lasts : random.between(weather.soonest, weather.latest));
    for (const tower of siege.towers) refit(siege, tower);
    if (begins) siege.happenings.push({ kind: 'weather', weather });
  }
  if (siege.weather?.rocks && tick % TICKS_PER_SECOND === 0) dropRock(siege, siege.weather.rocks);
}
