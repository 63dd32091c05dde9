import type { en } from './strings.js';

export const zh: typeof en = {
  name: '飞翔小鸟',
  controls: '按空格键或点击，扇动翅膀穿过空隙。',
  touchControls: '轻点屏幕，扇动翅膀穿过空隙。',
  flaps: '振翅',
  collected: '收集',
  medal1: '铜牌',
  medal2: '银牌',
  medal3: '金牌',
  medal4: '白金',
  nextMedal: '{score} 分得奖牌',
};
