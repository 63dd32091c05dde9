import { html } from 'lit';
import { artIcon, type Pointer, type Presenter, times } from '../../kit/index.js';
import { star } from './art/marks.js';
import { Controls } from './controls.js';
import { startingCursor } from './cursor.js';
import { barReadings, commandBar, statusBar } from './hud/bars.js';
import { guide, guideButton } from './hud/guide.js';
import { Announcer } from './hud/announcer.js';
import { pickerButton } from './hud/map-picker.js';
import { TileMenu } from './hud/tile-menu.js';
import { tilesApart } from './rules/grid.js';
import { starsOf } from './rules/index.js';
import { enteringBoss } from './rules/waves.js';
import type { Happening, Siege } from './rules/world.js';
import { march } from './sounds.js';
import type { SiegeContext } from './context.js';
import { View } from './view/index.js';
import { describeTile } from './wording.js';

/** Semitones that each landscape moves the music by. */
const KEYS = { meadow: 0, desert: -3, snow: 4, volcano: -5 };

/** Joins the field, the HUD and the controls. */
export class SiegePresenter implements Presenter<Siege> {
  readonly #context: SiegeContext;
  readonly #view: View;
  readonly #controls: Controls;
  readonly #menu: TileMenu;
  readonly #announcer: Announcer;
  #readings = '';
  #greeted = false;

  constructor(context: SiegeContext) {
    this.#context = context;
    this.#view = new View(context);
    this.#announcer = new Announcer(context);
    this.#controls = new Controls(context, (text) => this.#announcer.warn(text));
    this.#menu = new TileMenu(context, this.#controls);
  }

  reset(): void {
    this.#view.reset();
    this.#greeted = false;
    this.#announcer.reset();
    this.#controls.cursor = startingCursor(this.#context.world.board);
    this.#chooseMusic();
  }

  react(happening: Happening): void {
    this.#view.react(happening);
    this.#announcer.react(happening);
    if (happening.kind === 'wave') this.#chooseMusic();
    // Otherwise its menu would turn into the build menu under the player's finger.
    if (happening.kind === 'wreck' && !tilesApart(happening.tower, this.#controls.cursor.tile))
      this.#controls.close();
  }

  draw(between: number): void {
    const { state, painter, world } = this.#context;
    this.#view.draw(between, this.#controls.cursor);
    this.#announcer.advance(painter.clock.realSeconds);
    if (state === 'playing' && !this.#greeted) this.#greet();
    const readings = barReadings(world);
    if (readings === this.#readings) return;
    this.#readings = readings;
    this.#context.refresh();
  }

  press(action: string, repeated: boolean): void {
    if (action === 'guide') this.#context.open(guide(this.#context));
    else this.#controls.press(action, repeated);
  }

  point(pointer: Pointer): void {
    this.#controls.point(pointer);
  }

  back(): boolean {
    return this.#controls.close();
  }

  hud(): unknown {
    const context = this.#context;
    return [
      statusBar(context, this.#announcer.hurt),
      this.#announcer.render(this.#controls.cursor.open),
      context.watching ? '' : commandBar(context, this.#controls),
      this.#controls.cursor.open ? this.#menu.render() : '',
    ];
  }

  title(): unknown {
    return html`<div class="actions">${pickerButton(this.#context)}${guideButton(this.#context)}</div>`;
  }

  actions(): unknown {
    const context = this.#context;
    return context.state === 'over' ? pickerButton(context) : guideButton(context);
  }

  result(): unknown {
    const context = this.#context;
    const count = starsOf(context.world);
    if (!count) return '';
    return html`<p class="stars" role="img" aria-label=${context.text('stars', { count })}>
      ${times(3, (index) => artIcon(context.painter, star, Number(index >= count)))}
    </p>`;
  }

  /** Tells screen readers where the cursor starts. */
  #greet(): void {
    const context = this.#context;
    this.#greeted = true;
    if (!context.watching)
      context.say(`${context.text('started')}. ${describeTile(context, this.#controls.cursor.tile)}`);
  }

  #chooseMusic(): void {
    const { world } = this.#context;
    this.#context.tune = march(KEYS[world.board.landscape], !!enteringBoss(world));
  }
}
