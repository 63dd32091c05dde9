import type { Point, Pool, World } from '../../../kit/rules.js';
import type { Balance, Breed, Design, Level, Power, Wave } from './balance.js';
import type { Board } from './board.js';
import type { Tile } from './grid.js';
import type { Aim, EnemyKind, Skill, TowerKind } from './kinds.js';
import type { Settings } from './settings.js';

// A name that ends in `At` or `Until` holds a tick.

export interface Mover extends Point {
  previousX: number;
  previousY: number;
}

/** A wave that has been called, until its last enemy is gone. */
export interface Assault {
  readonly number: number;
  /** Multiplies the health of its enemies. */
  readonly vigour: number;
  /** Its enemies on the board or still to enter. */
  left: number;
}

export interface Enemy extends Mover {
  readonly id: number;
  readonly kind: EnemyKind;
  readonly breed: Breed;
  readonly assault: Assault;
  readonly track: readonly Point[];
  readonly fullHealth: number;
  health: number;
  /** Pixels along the track, and pixels left to the base. */
  walked: number;
  remaining: number;
  /** Killed or leaked. It leaves the list at the end of the tick. */
  gone: boolean;
  slow: number;
  slowedUntil: number;
  stunnedUntil: number;
  doses: number;
  /** The damage of one dose each second. */
  poison: number;
  poisonedUntil: number;
  powerAt: number;
  powerUses: number;
  /** The tower that a bomber has stopped to blow up, when `powerAt` comes. */
  victim: Tower | undefined;
}

export interface Tower extends Point, Tile {
  readonly kind: TowerKind;
  readonly design: Design;
  /** Counts from 0. */
  rank: number;
  level: Level;
  aim: Aim;
  spent: number;
  health: number;
  kills: number;
  readyAt: number;
  firedAt: number;
  frozenUntil: number;
  /** The enemy that it attacked last, and since when. */
  target: Enemy | undefined;
  lockedAt: number;
}

export interface Shot extends Mover {
  tower: Tower | undefined;
  /** The enemy that it follows. Bolts and blades fly to `goal` instead. */
  target: Enemy | undefined;
  readonly goal: Point;
  returning: boolean;
  /** Those that a bolt or a blade has hit on this leg of its flight. */
  readonly struck: Set<Enemy>;
}

export interface Entry {
  readonly kind: EnemyKind;
  readonly enterAt: number;
  readonly assault: Assault;
}

export interface Coin extends Tile {
  readonly goneAt: number;
}

export type Happening =
  | { readonly kind: 'build' | 'upgrade'; readonly tower: Tower }
  | { readonly kind: 'sell' | 'wreck'; readonly tower: Tower; readonly gold: number }
  | { readonly kind: 'fire' | 'hit'; readonly tower: Tower; readonly enemy: Enemy }
  | { readonly kind: 'kill' | 'leak'; readonly enemy: Enemy }
  | { readonly kind: 'power'; readonly power: Power; readonly enemy: Enemy; readonly at: Point }
  | { readonly kind: 'wave' | 'cleared'; readonly wave: number; readonly gold: number }
  | { readonly kind: 'collect'; readonly coin: Coin; readonly gold: number }
  | { readonly kind: 'coin' }
  | { readonly kind: 'skill'; readonly skill: Skill };

export interface Siege extends World<Settings, Balance, Happening> {
  readonly board: Board;
  readonly offer: readonly TowerKind[];
  readonly towers: Tower[];
  enemies: Enemy[];
  readonly shots: Pool<Shot>;
  gold: number;
  lives: number;
  /** The waves called so far. */
  wave: number;
  /** What the next wave holds, unless the last has been called. */
  coming: Wave | undefined;
  /** When it comes uncalled. */
  waveAt: number;
  /** The enemies of the latest wave that have yet to enter, the next one last. */
  entries: Entry[];
  readonly skillReadyAt: Record<Skill, number>;
  coin: Coin | undefined;
  coinAt: number;
  readonly tally: { entered: number; kills: number; leaks: number; built: number; earned: number };
}

export function earn(siege: Siege, gold: number): void {
  siege.gold += gold;
  siege.tally.earned += gold;
}
