import type { Outcome } from '../../engine/rules.js';
import type { Difficulty, Values } from '../../engine/settings.js';

export type PauseReason = 'player' | 'host' | 'blur' | 'hidden';

export interface GameStart {
  readonly runId: string;
  readonly seed: string;
  readonly difficulty: Difficulty;
  /** A saved game goes on, under its old `runId`. */
  readonly resumed: boolean;
  /** A replay is being shown. It ends with `replay-end`, and raises neither `score` nor `game-over`. */
  readonly watching: boolean;
}

export interface GameOver {
  readonly runId: string;
  readonly score: number;
  readonly best: number;
  readonly newBest: boolean;
  readonly outcome: Outcome;
  readonly level: number;
  /** Game time since `game-start`, without pauses. */
  readonly durationMs: number;
  readonly seed: string;
  readonly difficulty: Difficulty;
  /** The rule settings that differ from the difficulty's, by property name. */
  readonly overrides: Values;
  readonly stats: Readonly<Record<string, number>>;
  /** The whole run as URL-safe text, for `verify` and for the `replay` and `ghost` attributes. */
  readonly replay: string;
}

export interface GameError {
  readonly code: 'bad-attribute' | 'bad-sprite' | 'bad-replay' | 'crashed';
  readonly message: string;
  readonly attribute?: string;
}

/** Each event's `detail`, besides `game`. */
export interface Details {
  /** Some of the author's sprites have been fetched. */
  'game-progress': { readonly loaded: number; readonly total: number };
  /** The game can be started. */
  'game-ready': object;
  /** A run has begun. */
  'game-start': GameStart;
  /** The score has changed. */
  score: { readonly score: number; readonly delta: number };
  /** A new wave, stage or tier has begun. */
  'game-level': { readonly level: number };
  /** The run has paused. */
  'game-pause': { readonly reason: PauseReason };
  /** The run goes on after a pause. */
  'game-resume': object;
  /** A run has ended. Raised once for each run. */
  'game-over': GameOver;
  /** A replay has been shown to its end, or stopped. */
  'replay-end': { readonly score: number };
  /** An attribute, sprite or replay was refused, or the game has crashed. */
  'game-error': GameError;
}

export type ArcadeEvent<Type extends keyof Details> = CustomEvent<Details[Type] & { readonly game: string }>;
export type ArcadeEventMap = { [Type in keyof Details]: ArcadeEvent<Type> };
export type Emit = <Type extends keyof Details>(type: Type, detail: Details[Type]) => void;

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges into the DOM's own map.
  interface GlobalEventHandlersEventMap extends ArcadeEventMap {}
}

export function emitter(host: HTMLElement, game: string): Emit {
  return (type, detail) => {
    host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail: { game, ...detail } }));
  };
}
