import { type GameDeclaration, games } from '../../scripts/manifest.js';
import { attributesOf, isFile } from './attributes.js';
import { putDrawingAside } from './earlier-drawings.js';
import { keep, recall } from './kept.js';
import { Setup } from './setup.js';

/** How a change came about. A spell of typing or sliding in one control is one step to undo. */
export type Manner = 'typed' | 'drawn' | 'replaced';

/** Every game has these, but a value suits only one. */
const ONE_GAME = /^(replay|challenge|target-score|mode|lives)$/;

/** Whether an entry follows the author from game to game, as their colours and words do. */
function travels(name: string): boolean {
  if (ONE_GAME.test(name) || (isFile(name) && name !== 'music')) return false;
  const having = games.filter((game) => attributesOf(game).has(name)).length;
  return having === 0 || having === games.length;
}

function stored(tag: string): Setup {
  return Setup.read(new URLSearchParams(recall(`setup:${tag}`) || { game: tag }));
}

/** The setup in hand, with Undo and Redo. Each game's last setup is kept in the browser. */
export class Workspace {
  setup = stored(recall('game'));
  readonly #past: Setup[] = [];
  #future: Setup[] = [];
  #lastChange = '';

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  change(setup: Setup, manner: Manner, name = ''): void {
    if (String(setup.query) === String(this.setup.query)) return;
    const change = `${manner} ${name}`;
    const goesOn = change === this.#lastChange && manner !== 'replaced';
    if (!goesOn || manner !== 'typed') this.#past.push(this.setup);
    this.#future = [];
    this.#take(setup, change, goesOn);
  }

  chooseGame(game: GameDeclaration): void {
    const own = stored(game.tagName);
    const brought = [...this.setup.typed].filter(([name]) => travels(name));
    this.change(own.without([...own.typed.keys()].filter(travels)).withAll(brought), 'replaced');
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: Setup[], to: Setup[]): void {
    const setup = from.pop();
    if (!setup) return;
    to.push(this.setup);
    this.#take(setup, 'stepped', this.#lastChange === 'stepped');
  }

  /** A drawing is put aside unless the change `goesOn` with it, and so is one that another tab has stored. */
  #take(setup: Setup, change: string, goesOn: boolean): void {
    const { game, drawing } = setup;
    const overwritten = stored(game.tagName);
    if (![drawing, this.setup.drawing].includes(overwritten.drawing)) putDrawingAside(overwritten);
    if (drawing !== this.setup.drawing && !(goesOn && drawing)) putDrawingAside(this.setup);
    this.setup = setup;
    this.#lastChange = change;
    keep('game', game.tagName);
    keep(`setup:${game.tagName}`, String(setup.query));
  }
}
