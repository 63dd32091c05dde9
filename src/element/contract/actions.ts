import type { Panel, Preferences } from './game.js';

export type OptionName = keyof Preferences | 'muted';

/** What a player can ask for through the screens, the toolbar and the shortcuts. */
export interface Actions {
  /** Starts a run of the player's own. */
  readonly play: () => void;
  /** Shows the tag's replay. */
  readonly watch: () => void;
  readonly continueSaved: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly stop: () => void;
  /** Steps a replay through 1, 2, 4 and 8 times its speed. */
  readonly fastForward: () => void;
  readonly toggle: (option: OptionName) => void;
  readonly toggleFullscreen: () => void;
  /** Shows a panel, or with `undefined` closes it. */
  readonly open: (panel: Panel | Promise<Panel> | undefined) => void;
  /** Presses the main button of the screen on show. */
  readonly pressMain: () => void;
}
