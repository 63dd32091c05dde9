import { nearest } from '../../../kit/rules.js';
import type { Level } from './balance.js';
import { terrainAt } from './board.js';
import { centreOf, type Tile } from './grid.js';
import { AIMS, TOWER_KINDS, type TowerKind } from './kinds.js';
import type { Siege, Tower } from './world.js';

export function towerAt({ towers }: Siege, { column, row }: Tile): Tower | undefined {
  return towers.find((tower) => tower.column === column && tower.row === row);
}

export function canBuildOn(siege: Siege, tile: Tile): boolean {
  return terrainAt(siege.board, tile) === 'free' && !towerAt(siege, tile);
}

export function firstLevel({ balance }: Siege, kind: TowerKind): Level {
  return nearest(balance.towers[kind].levels, 0);
}

export function nextLevel(tower: Tower): Level | undefined {
  return tower.design.levels[tower.rank + 1];
}

export function fullHealthOf({ balance }: Siege, rank: number): number {
  return nearest(balance.towerHealth, rank);
}

export function refundFor({ balance }: Siege, tower: Tower): number {
  return Math.floor(tower.spent * balance.refund);
}

export function build(siege: Siege, column: number, row: number, kindIndex: number): boolean {
  const kind = TOWER_KINDS[kindIndex];
  if (!kind || !siege.offer.includes(kind) || !canBuildOn(siege, { column, row })) return false;
  const level = firstLevel(siege, kind);
  if (level.price > siege.gold) return false;
  const { x, y } = centreOf({ column, row });
  const tower: Tower = {
    x,
    y,
    column,
    row,
    kind,
    design: siege.balance.towers[kind],
    rank: 0,
    level,
    aim: 'first',
    spent: level.price,
    health: fullHealthOf(siege, 0),
    kills: 0,
    readyAt: 0,
    firedAt: -Infinity,
    frozenUntil: 0,
    target: undefined,
    lockedAt: 0,
  };
  siege.gold -= level.price;
  siege.tally.built++;
  siege.towers.push(tower);
  siege.happenings.push({ kind: 'build', tower });
  return true;
}

export function upgrade(siege: Siege, column: number, row: number): boolean {
  const tower = towerAt(siege, { column, row });
  const level = tower && nextLevel(tower);
  if (!level || level.price > siege.gold) return false;
  siege.gold -= level.price;
  tower.spent += level.price;
  tower.level = level;
  tower.health = fullHealthOf(siege, ++tower.rank);
  siege.happenings.push({ kind: 'upgrade', tower });
  return true;
}

/** A wrecked tower returns as much as a sold one, so that nobody has to race a bomber to the sell button. */
export function demolish(siege: Siege, tower: Tower, kind: 'sell' | 'wreck'): void {
  const gold = refundFor(siege, tower);
  siege.towers.splice(siege.towers.indexOf(tower), 1);
  siege.gold += gold;
  siege.happenings.push({ kind, tower, gold });
}

export function sell(siege: Siege, column: number, row: number): boolean {
  const tower = towerAt(siege, { column, row });
  if (tower) demolish(siege, tower, 'sell');
  return tower !== undefined;
}

export function aim(siege: Siege, column: number, row: number, aimIndex: number): boolean {
  const tower = towerAt(siege, { column, row });
  const wanted = AIMS[aimIndex];
  if (!tower || !wanted || tower.aim === wanted) return false;
  tower.aim = wanted;
  tower.target = undefined;
  return true;
}
