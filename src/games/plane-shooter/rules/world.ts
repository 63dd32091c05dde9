import type { Point, Pool, Random, World } from '../../../kit/rules.js';
import type { Balance } from './balance.js';
import type { Breed, BulletName, PickupName } from './content.js';
import type { Grid } from './grid.js';
import type { Settings } from './settings.js';

export const FIELD = { width: 420, height: 600 };
/** Directions are radians clockwise from the right. */
export const DOWN = Math.PI / 2;

/** Whether a point is in the field, or at most `margin` outside it. */
export function inField({ x, y }: Point, margin = 0): boolean {
  return x >= -margin && x <= FIELD.width + margin && y >= -margin && y <= FIELD.height + margin;
}

/** Something that moves. The step is how far it went in the last tick. */
export interface Body extends Point {
  stepX: number;
  stepY: number;
}

export function moveTo(body: Body, x: number, y: number): void {
  body.stepX = x - body.x;
  body.stepY = y - body.y;
  body.x = x;
  body.y = y;
}

/** What the player is asking for, as the commands left it. */
export interface Helm {
  thrustX: number;
  thrustY: number;
  /** -1, 0 or 1. */
  turn: number;
  /** The heading to swing to, until the next turn. */
  aim: number | undefined;
  trigger: boolean;
}

export interface Ship extends Body {
  /** Radians clockwise from straight up. */
  heading: number;
  /** The weapon level. */
  fan: number;
  /** How many faster-fire pickups it holds. */
  rapid: number;
  /** Ticks until it can fire. */
  reload: number;
  /** Ticks of shield left. */
  shield: number;
  /** Ticks until it returns from being hit. */
  away: number;
}

export interface Shot extends Body {
  direction: number;
}

export interface Bullet extends Shot {
  name: BulletName;
  grazed: boolean;
}

export interface Beam extends Point {
  owner: Enemy | undefined;
  direction: number;
  /** Radians a tick, once it burns. */
  sweep: number;
  /** Counts ticks up from below zero. It only warns until zero, and burns from there to `life`. */
  clock: number;
  life: number;
}

/** The enemies of one wave. */
export interface Squad {
  readonly size: number;
  kills: number;
}

export interface Enemy extends Body {
  breed: Breed;
  /** Strays have none. */
  squad: Squad | undefined;
  /** Where it came in. */
  homeX: number;
  /** 1 if its path first bends to the right, and -1 if to the left. */
  side: number;
  /** Seconds of flight at normal speed. Below zero it is waiting for its turn to come in. */
  age: number;
  direction: number;
  health: number;
  fullHealth: number;
  /** Points for the kill, before the multiplier. */
  worth: number;
  phase: number;
  /** How many attacks it has finished in this phase. */
  attacks: number;
  /** Ticks since its attack began, and below zero before that. */
  clock: number;
}

export interface Pickup extends Body {
  name: PickupName;
}

export type Happening =
  | { readonly kind: 'fire' | 'shot' | 'warn' | 'stage' | 'alarm' | 'clear' | 'combo' | 'beam' }
  | ({ readonly kind: 'crash' | 'return' | 'graze' | 'fizzle' } & Point)
  | ({ readonly kind: 'hit'; readonly enemy: Enemy } & Point)
  | ({ readonly kind: 'kill' | 'phase'; readonly breed: Breed } & Point)
  | ({ readonly kind: 'pickup'; readonly name: PickupName; readonly used: boolean } & Point)
  | ({ readonly kind: 'score'; readonly points: number; readonly bonus: boolean } & Point);

/** A stage opens, sends its waves, may sound the alarm for a boss, and is cleared. */
export type Act = 'opening' | 'waves' | 'alarm' | 'boss' | 'cleared';

export interface Battle extends World<Settings, Balance, Happening> {
  readonly helm: Helm;
  readonly ship: Ship;
  readonly missiles: Pool<Shot>;
  readonly enemies: Pool<Enemy>;
  readonly bullets: Pool<Bullet>;
  readonly beams: Pool<Beam>;
  readonly pickups: Pool<Pickup>;
  readonly targets: Grid<Enemy>;
  /** Draws whatever depends on the play, so that `random` gives every player of a seed the same waves. */
  readonly luck: Random;
  boss: Enemy | undefined;
  act: Act;
  /** Ticks until the act ends, or until its next wave. */
  countdown: number;
  /** How many of this stage's waves have been sent. */
  wave: number;
  /** Ticks until the next stray enemy. */
  strayCountdown: number;
  /** Counts the ship in play. */
  lives: number;
  /** Whether no ship has been lost in this stage. */
  flawless: boolean;
  /** The kills that make up the combo. */
  chain: number;
  /** Ticks until the combo drops a step. */
  comboLeft: number;
  bestMultiplier: number;
  kills: number;
  grazes: number;
  /** How many pickups kills have earned. */
  drops: number;
}
