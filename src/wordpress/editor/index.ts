// The blocks in the editor.
import { GAME_BLOCK, GameBlock } from './game-block.js';
import { LeaderboardBlock } from './leaderboard-block.js';
import { blocks } from './wordpress.js';

blocks.registerBlockType(GAME_BLOCK, { edit: GameBlock, save: () => null });
blocks.registerBlockType('arcade-elements/leaderboard', { edit: LeaderboardBlock, save: () => null });
