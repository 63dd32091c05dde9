import {
  byDifficulty,
  choice,
  commonSettings,
  flag,
  lives,
  number,
  type ValuesOf,
  wholeNumber,
} from '../../../kit/rules.js';

export const settings = {
  ...commonSettings,
  /** How many ships the player starts with. Each boss that falls adds one. */
  lives: lives(99, byDifficulty(5, 3, 3)),
  /** The weapon level that each ship starts with. At level n the fan fires 2n - 1 missiles. */
  fireLevel: wholeNumber(1, 40, 1),
  /** How often the ship fires, as a multiple of normal. */
  fireRate: number(0.25, 4, 1),
  /** Whether the ship fires by itself. */
  autoFire: flag(true),
  /** The health of enemies and bosses, as a multiple of normal. */
  enemyHealth: number(0.1, 10, byDifficulty(0.7, 1, 1.2)),
  /** How fast enemies fly, as a multiple of normal. */
  enemySpeed: number(0.25, 3, byDifficulty(0.85, 1, 1.15)),
  /** How often enemies come, as a multiple of normal. */
  spawnRate: number(0.25, 5, byDifficulty(0.85, 1, 1.25)),
  /** `campaign` is won after five stages. `endless` goes round them again, harder each time. */
  mode: choice(['campaign', 'endless'], 'campaign'),
  /** The stage at which a run begins. Without it, the player may practise any stage already reached. */
  startStage: wholeNumber(1, 5, 1),
};

export type Settings = ValuesOf<typeof settings>;
