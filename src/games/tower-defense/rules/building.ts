import { nearest, type Point } from '../../../kit/rules.js';
import type { Design, Level } from './balance.js';
import { isPlot } from './board.js';
import { cellAt } from './cells.js';
import { centreOf, type Tile } from './grid.js';
import { AIMS, TOWER_KINDS } from './kinds.js';
import { refitAround } from './support.js';
import type { Siege, Tower } from './world.js';

export function towerAt({ cells }: Siege, tile: Tile): Tower | undefined {
  return cells.towers.near(centreOf(tile), 0)[0];
}

export function canBuildOn(siege: Siege, tile: Tile): boolean {
  return isPlot(siege.board, tile) && !towerAt(siege, tile);
}

export function firstLevel({ levels }: Design): Level {
  return nearest(levels, 0);
}

/** What a tower can become: its next level, either of its specialities, or nothing. */
export function nextLevels({ design: { levels, specialities = [] }, rank }: Tower): readonly Level[] {
  return rank === levels.length - 1 ? specialities : levels.slice(rank + 1, rank + 2);
}

export function fullHealthOf({ balance }: Siege, rank: number): number {
  return nearest(balance.towerHealth, rank);
}

export function refundFor({ balance }: Siege, tower: Tower): number {
  return Math.floor(tower.spent * balance.refund);
}

export function build(siege: Siege, column: number, row: number, kindIndex: number): boolean {
  const design = siege.offer.find(({ kind }) => kind === TOWER_KINDS[kindIndex]);
  if (!design || !canBuildOn(siege, { column, row })) return false;
  const level = firstLevel(design);
  if (level.price > siege.gold) return false;
  const { x, y } = centreOf({ column, row });
  const tower: Tower = {
    x,
    y,
    column,
    row,
    id: siege.tally.built++,
    design,
    cell: cellAt({ x, y }),
    rank: 0,
    level,
    range: 0,
    reload: 0,
    might: 1,
    mood: undefined,
    guarded: false,
    aim: 'first',
    spent: level.price,
    health: fullHealthOf(siege, 0),
    kills: 0,
    readyAt: 0,
    firedAt: -Infinity,
    frozenUntil: 0,
    targets: [],
    lockedAt: 0,
  };
  siege.gold -= level.price;
  siege.towers.push(tower);
  siege.cells.towers.add(tower);
  refitAround(siege, tower);
  siege.happenings.push({ kind: 'build', tower });
  return true;
}

function promote(siege: Siege, tile: Tile, choice: number, special: boolean): boolean {
  const tower = towerAt(siege, tile);
  const level = tower && nextLevels(tower)[choice];
  if (!level || !!level.speciality !== special || level.price > siege.gold) return false;
  siege.gold -= level.price;
  tower.spent += level.price;
  tower.level = level;
  tower.health = fullHealthOf(siege, ++tower.rank);
  refitAround(siege, tower);
  siege.happenings.push({ kind: 'upgrade', tower });
  return true;
}

export function upgrade(siege: Siege, column: number, row: number): boolean {
  return promote(siege, { column, row }, 0, false);
}

export function specialise(siege: Siege, column: number, row: number, choice: number): boolean {
  return promote(siege, { column, row }, choice, true);
}

/** A wrecked tower returns as much as a sold one, so that nobody has to race a bomber to the sell button. */
export function demolish(siege: Siege, tower: Tower, kind: 'sell' | 'wreck'): void {
  const gold = refundFor(siege, tower);
  siege.towers.splice(siege.towers.indexOf(tower), 1);
  siege.cells.towers.delete(tower);
  refitAround(siege, tower);
  siege.gold += gold;
  siege.happenings.push({ kind, tower, gold });
}

export function damageTower(siege: Siege, tower: Tower, damage: number): void {
  if ((tower.health -= damage) <= 0) demolish(siege, tower, 'wreck');
}

/** The towers within `reach` that can be harmed. */
export function exposedTowers({ cells, settings }: Siege, place: Point, reach: number): Tower[] {
  return settings.invincible ? [] : cells.towers.near(place, reach).filter(({ guarded }) => !guarded);
}

export function sell(siege: Siege, column: number, row: number): boolean {
  const tower = towerAt(siege, { column, row });
  if (tower) demolish(siege, tower, 'sell');
  return tower !== undefined;
}

export function takesAim({ design: { attack } }: Tower): boolean {
  return !!attack && attack !== 'pulse';
}

export function aim(siege: Siege, column: number, row: number, aimIndex: number): boolean {
  const tower = towerAt(siege, { column, row });
  const wanted = AIMS[aimIndex];
  if (!tower || !takesAim(tower) || !wanted || tower.aim === wanted) return false;
  tower.aim = wanted;
  tower.targets = [];
  return true;
}
