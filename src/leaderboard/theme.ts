const COLOURS = ['paper', 'ink', 'accent', 'on-accent'];

/** Gives `frame` the colours and font that a game has, whether they are its own or set on its tag. */
export function borrowTheme(frame: HTMLElement, game: Element): void {
  const style = getComputedStyle(game);
  const borrowed = [...COLOURS, 'font'].map((name) => ({
    name,
    value: style.getPropertyValue(`--arcade-${name}`) || style.getPropertyValue(`--game-${name}`),
  }));
  for (const { name, value } of borrowed) frame.style.setProperty(`--game-${name}`, value);
}
