// The package's main entry, which defines every game.
export { FlappyBird } from './games/flappy-bird/element.js';
export { PlaneShooter } from './games/plane-shooter/element.js';
export { TowerDefense } from './games/tower-defense/element.js';
export { SpaceIsKey } from './games/space-is-key/element.js';

export type { ArcadeElement } from './element/arcade-element.js';
export type {
  ArcadeEvent,
  ArcadeEventMap,
  GameError,
  GameOver,
  GameStart,
  PauseReason,
} from './element/contract/events.js';
export type { State } from './element/contract/game.js';
