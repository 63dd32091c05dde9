import type { Value } from '../../engine/settings.js';
import type { Game, Strings } from '../contract/game.js';

const en = {
  role: 'game',
  sharedControls: 'P pauses. M mutes.',
  loading: 'Loading',
  play: 'Play',
  playAgain: 'Play again',
  continue: 'Continue',
  newGame: 'New game',
  reallyNewGame: 'Give up your saved game?',
  wentOn: 'This game went on in another tab.',
  oneMoment: 'One moment',
  noAnswer: 'That took too long. Please try again.',
  startFailed: 'The game could not start. Please try again.',
  notLoaded: 'That could not be loaded. Please try again.',
  yourTurn: 'Click or tap to play',
  timeLeft: 'Time left',
  hurry: 'Time is nearly up',
  timeUp: 'Time’s up!',
  watch: 'Watch replay',
  replay: 'Replay',
  fastForward: 'Fast-forward',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  quit: 'End game',
  reallyQuit: 'End this game?',
  mute: 'Mute',
  fullscreen: 'Full screen',
  options: 'Options',
  slow: 'Slow mode',
  slowLater: 'Slow mode, from the next game',
  contrast: 'High contrast',
  cues: 'Sound cues',
  back: 'Back',
  started: 'Game started',
  lost: 'Game over',
  won: 'You win!',
  score: 'Score',
  best: 'Best',
  newBest: 'New best!',
  crashed: 'Something went wrong',
};

const zh: typeof en = {
  role: '游戏',
  sharedControls: 'P 暂停，M 静音。',
  loading: '加载中',
  play: '开始',
  playAgain: '再来一局',
  continue: '继续游戏',
  newGame: '新游戏',
  reallyNewGame: '要放弃已保存的游戏吗？',
  wentOn: '本局已在另一个标签页中继续。',
  oneMoment: '请稍候',
  noAnswer: '等待超时，请重试。',
  startFailed: '游戏未能开始，请重试。',
  notLoaded: '加载失败，请重试。',
  yourTurn: '点击开始操作',
  timeLeft: '剩余时间',
  hurry: '时间快到了',
  timeUp: '时间到！',
  watch: '观看回放',
  replay: '回放',
  fastForward: '快进',
  pause: '暂停',
  paused: '已暂停',
  resume: '继续',
  quit: '结束游戏',
  reallyQuit: '要结束本局吗？',
  mute: '静音',
  fullscreen: '全屏',
  options: '选项',
  slow: '慢速模式',
  slowLater: '慢速模式（下一局开始）',
  contrast: '高对比度',
  cues: '声音提示',
  back: '返回',
  started: '游戏开始',
  lost: '游戏结束',
  won: '你赢了！',
  score: '得分',
  best: '最高分',
  newBest: '新纪录！',
  crashed: '出错了',
};

export const sharedStrings = { en, zh };

/** One element's text, in the page's language. */
export class Words {
  language: keyof typeof sharedStrings = 'en';
  /** The author's replacements. */
  custom: Strings | undefined;
  readonly #builtIn: Game['strings'];

  constructor(builtIn: Game['strings']) {
    this.#builtIn = builtIn;
  }

  /** Takes the language that `host` has or inherits. */
  follow(host: Element): void {
    // `:lang` sees through shadow roots, but not through a tag typed as "zh_CN".
    const typed = host.closest('[lang]')?.getAttribute('lang') ?? '';
    this.language = /^\W*zh(\b|_)/i.test(typed) || host.matches(':lang(zh)') ? 'zh' : 'en';
  }

  text(key: string, values: Readonly<Record<string, Value>> = {}): string {
    const shared: Strings = sharedStrings[this.language];
    const text = this.custom?.[key] ?? this.#builtIn[this.language][key] ?? shared[key] ?? key;
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
  }
}

export function isStrings(value: unknown): value is Strings {
  return (
    typeof value === 'object' && !!value && Object.values(value).every((text) => typeof text === 'string')
  );
}
