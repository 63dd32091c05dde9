// Written by `npm run generate` from the folders in src/games.
import { rules as flappyBird } from '../games/flappy-bird/rules/index.js';
import { rules as planeShooter } from '../games/plane-shooter/rules/index.js';
import { rules as spaceIsKey } from '../games/space-is-key/rules/index.js';
import { rules as towerDefense } from '../games/tower-defense/rules/index.js';

export const rulesByGame = {
  'flappy-bird': flappyBird,
  'plane-shooter': planeShooter,
  'space-is-key': spaceIsKey,
  'tower-defense': towerDefense,
};
