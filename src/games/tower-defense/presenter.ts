import type { Pointer, Presenter } from '../../kit/index.js';
import { Controls } from './controls.js';
import { startingCursor } from './cursor.js';
import { barReadings, commandBar, statusBar } from './hud/bars.js';
import { Announcer } from './hud/announcer.js';
import { guideButton, openGuide, pickerButton } from './hud/panel-buttons.js';
import { keepStars, starRow } from './hud/stars.js';
import { TileMenu } from './hud/tile-menu.js';
import { tilesApart } from './rules/grid.js';
import { starsOf } from './rules/index.js';
import { enteringBoss } from './rules/waves.js';
import type { Happening, Siege } from './rules/world.js';
import { march, pitchOf, soundOf } from './sounds.js';
import type { SiegeContext, SiegeNames } from './context.js';
import { View } from './view/index.js';
import { describeTile, mapName } from './wording.js';

/** Semitones that each landscape moves the music by. */
const KEYS = { meadow: 0, desert: -3, snow: 4, volcano: -5 };

/** Joins the field, the HUD and the controls. */
export class SiegePresenter implements Presenter<Siege, SiegeNames> {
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
    this.#greeted = false;
    this.#announcer.reset();
    this.#controls.cursor = startingCursor(this.#context.world.board);
    this.#view.reset(this.#controls.cursor.tile);
    this.#chooseMusic();
  }

  react(happening: Happening): void {
    const sound = soundOf(happening);
    if (sound) this.#context.play(sound, pitchOf(this.#context.world, happening));
    this.#view.react(happening);
    this.#announcer.react(happening);
    if (happening.kind === 'victory') keepStars(this.#context);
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

  press(action: SiegeNames['action'], repeated: boolean): void {
    if (action === 'guide') openGuide(this.#context);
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

  titleActions(): unknown {
    return [pickerButton(this.#context), guideButton(this.#context)];
  }

  actions(): unknown {
    const context = this.#context;
    return context.state === 'over' ? pickerButton(context) : guideButton(context);
  }

  result(): unknown {
    const context = this.#context;
    const count = starsOf(context.world);
    return count ? starRow(context, count) : '';
  }

  describeSave({ map, path }: Siege['settings']): string {
    return path ? '' : mapName(this.#context, map);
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
    this.#context.tune = march(KEYS[world.board.land.landscape], !!enteringBoss(world));
  }
}
