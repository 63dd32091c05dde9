export function connectedPads(navigator: Navigator): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page's policy forbids gamepads.
    return [];
  }
}
