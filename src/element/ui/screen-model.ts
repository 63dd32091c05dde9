import { SLOW_SPEED } from '../../engine/common-settings.js';
import type { Actions } from '../contract/actions.js';
import type { Additions } from '../contract/additions.js';
import type { Game, GameContext, Panel, Preferences } from '../contract/game.js';
import type { Theming } from '../display/theming.js';
import type { SafePresenter } from '../session/guard.js';
import type { Status } from '../session/status.js';

/** All that the screens show, which they only read, and the actions that they offer. */
export interface ScreenModel {
  readonly game: Game;
  readonly status: Status;
  readonly actions: Actions;
  readonly presenter: SafePresenter;
  readonly additions: Additions;
  readonly text: GameContext['text'];
  readonly theming: Pick<Theming, 'pending' | 'probe'>;
  readonly canvas: HTMLCanvasElement;
  readonly number: GameContext['number'];
  readonly language: { readonly current: string; readonly pending: boolean };
  readonly preferences: Preferences;
  readonly muted: boolean;
  readonly panel: Panel | undefined;
  readonly best: number;
  /** The figures of a run that has ended. */
  readonly stats: Readonly<Record<string, number>>;
  /** The `speed` that the tag sets. */
  readonly tagSpeed: number;
  /** Whether the tag has a replay to watch. */
  readonly hasReplay: boolean;
  /** Whether the page has put something in the slot `start`. */
  readonly hasStartContent: boolean;
  readonly canFullscreen: boolean;
  /** Whether the field is in motion. */
  readonly moving: boolean;
  /** Whether the result is coming into view, rather than back from a panel. */
  readonly resultEntering: boolean;
  /** How far the author's sprites have loaded, if any are loading. */
  readonly percentLoaded: number | undefined;
  /** The latest words for screen readers. */
  readonly announcement: string;
  readonly refresh: () => void;
}

/** Whether the run on show is in slow mode, which has best scores of its own. */
export function isSlow({ status, tagSpeed }: ScreenModel): boolean {
  return status.run.setup.settings.speed === SLOW_SPEED && tagSpeed !== SLOW_SPEED;
}

/** How the last run ended, in a few words. */
export function verdict({ status, text }: Pick<ScreenModel, 'status' | 'text'>): string {
  const { crashed, heading, playback, run } = status;
  if (crashed) return text('crashed');
  const won = run.world.outcome === 'won';
  return heading || text(playback ? 'replay' : !run.ticksLeft ? 'timeUp' : won ? 'won' : 'lost');
}
