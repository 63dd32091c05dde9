// Simplified Chinese is built into each tag's own script. The loader fetches it like any other language.
import { addLanguage } from '../browser/languages.js';
import { zh as shared } from '../element/settings/strings.zh.js';
import { zh as flappy } from '../games/flappy-bird/strings.zh.js';
import { zh as shooter } from '../games/plane-shooter/strings.zh.js';
import { zh as runner } from '../games/space-is-key/strings.zh.js';
import { zh as towers } from '../games/tower-defense/strings.zh.js';
import { zh as leaderboard } from '../leaderboard/strings.zh.js';

addLanguage('zh', {
  shared,
  'flappy-bird': flappy,
  'plane-shooter': shooter,
  'space-is-key': runner,
  'tower-defense': towers,
  'arcade-leaderboard': leaderboard,
});
