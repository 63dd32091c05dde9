import { Gamepads } from '../../browser/gamepads.js';
import type { Game } from '../contract/game.js';
import type { HeldActions } from './held-actions.js';
import type { Router } from './router.js';

/** The key that each gamepad button stands for in menus. */
const BUTTON_KEYS: Readonly<Record<number, string>> = {
  0: 'Enter',
  1: 'Back',
  8: 'KeyM',
  9: 'Start',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};

export interface PadNeeds {
  readonly buttons: Game['buttons'];
  readonly router: Router;
  readonly held: HeldActions;
}

/** Passes on what has changed since the last call, and returns whether any gamepad is connected. */
export type Poll = (pads: readonly Gamepad[], seconds: number) => boolean;

/** Turns gamepads' buttons and sticks into presses. */
export function padPresses({ buttons, router, held }: PadNeeds): Poll {
  const gamepads = new Gamepads();
  const press = (button: number, repeated: boolean): void => {
    const key = BUTTON_KEYS[button] ?? '';
    router.press({ source: `button${button}`, key, action: buttons[button], repeated, gamepad: true });
  };
  const release = (button: number): void => held.release(`button${button}`);
  return (pads, seconds) => {
    const connected = gamepads.poll(pads, seconds, press, release);
    held.axes = gamepads.axes;
    return connected;
  };
}
