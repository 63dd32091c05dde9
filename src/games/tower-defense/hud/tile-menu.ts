import { html, type TemplateResult } from 'lit';
import { artIcon, icon, nearest } from '../../../kit/index.js';
import { coin } from '../art/marks.js';
import type { Controls } from '../controls.js';
import type { Deal } from '../cursor.js';
import { layoutOf } from '../layout.js';
import type { Level } from '../rules/balance.js';
import { firstLevel, nextLevel, refundFor, towerAt } from '../rules/building.js';
import { centreOf } from '../rules/grid.js';
import type { TowerKind } from '../rules/kinds.js';
import type { Tower } from '../rules/world.js';
import { TICK } from '../sounds.js';
import type { SiegeContext } from '../context.js';
import { about, figures, phrases, towerName } from '../wording.js';
import { towerIcon } from './tower-icon.js';
import { key } from './key.js';

/** Field pixels between the tile and its menu, which leave a usual range in sight. */
const CLEARANCE = 128;

/** The menu of the cursor's tile: towers to build, or what can be done with the one that stands there. */
export class TileMenu {
  readonly #context: SiegeContext;
  readonly #controls: Controls;
  #mouse = false;

  constructor(context: SiegeContext, controls: Controls) {
    this.#context = context;
    this.#controls = controls;
  }

  render(): TemplateResult {
    const context = this.#context;
    const controls = this.#controls;
    const tower = towerAt(context.world, controls.cursor.tile);
    const { side, style } = this.#placement();
    return html`<div
      class="menu tile ${side}"
      part="card"
      role="group"
      aria-label=${tower ? towerName(context, tower) : context.text('towers')}
      .style=${style}
      @pointerdown=${(event: PointerEvent) => (this.#mouse = event.pointerType === 'mouse')}
    >
      ${tower ? this.#manage(tower) : this.#offer()}
    </div>`;
  }

  /** Beside the tile, on whichever side has more room. */
  #placement(): { side: string; style: string } {
    const { field, upright, toField } = layoutOf(this.#context.painter.field);
    const { x, y } = toField(centreOf(this.#controls.cursor.tile));
    const [place, length] = upright ? [y, field.height] : [x, field.width];
    const before = place > length / 2;
    const offset = ((before ? length - place : place) + CLEARANCE) / length;
    return {
      side: before ? 'before' : 'after',
      style: `--offset:${100 * offset}%;--level:${(100 * y) / field.height}%`,
    };
  }

  #offer(): TemplateResult {
    const context = this.#context;
    const { world, painter } = context;
    const shown = world.offer.find((kind) => kind === this.#controls.cursor.deal) ?? nearest(world.offer, 0);
    const button = (kind: TowerKind, index: number): TemplateResult =>
      this.#dealButton(
        kind,
        `${index + 1}`,
        html`${towerIcon(painter, kind)}<b>${firstLevel(world, kind).price}</b>`,
        `${context.text(kind)}: ${about(context, kind)}`,
      );
    const summary = (kind: TowerKind): TemplateResult =>
      this.#summary(context.text(kind), kind, figures(context, firstLevel(world, kind)), kind === shown);
    return html`${world.offer.map(summary)}
      <div class="deals">${world.offer.map(button)}${this.#closeButton()}</div>`;
  }

  #manage(tower: Tower): TemplateResult {
    const context = this.#context;
    const controls = this.#controls;
    const next = nextLevel(tower);
    const priced = (deal: Deal, shortcut: string, gold: string): TemplateResult =>
      this.#dealButton(
        deal,
        shortcut,
        html`${context.text(deal)}<b>${artIcon(context.painter, coin)}${gold}</b>`,
      );
    const aim = key(
      {
        look: next ? '' : 'first',
        shortcut: 'T',
        press: () => controls.press('aim'),
        consider: () => controls.consider(undefined),
      },
      html`${context.text('aim')}<b>${context.text(tower.aim)}</b>`,
    );
    const shown = controls.cursor.deal === 'upgrade' && next ? next : tower.level;
    const summary = (level: Level): TemplateResult =>
      this.#summary(
        towerName(context, tower),
        tower.kind,
        figures(context, tower.level, level),
        level === shown,
      );
    return html`${summary(tower.level)}${next && summary(next)}
      <div class="deals worded">
        ${next && priced('upgrade', 'U', `${next.price}`)}${aim}
        ${priced('sell', 'X', `+${refundFor(context.world, tower)}`)}${this.#closeButton()}
      </div>`;
  }

  #summary(name: string, kind: TowerKind, numbers: string, shown: boolean): TemplateResult {
    const context = this.#context;
    const { deal, armed } = this.#controls.cursor;
    const gold = deal && this.#controls.shortfall(deal);
    const { harm } = context.world.balance.towers[kind];
    const prompt = gold ? context.text('tooDear', { gold }) : armed && context.text('confirm');
    return html`<p class="summary ${shown ? '' : 'spare'}">
      ${prompt ? html`<em>${prompt}</em>` : ''}<span
        ><b>${name}</b> <i class="harm">${context.text(harm)}</i></span
      >
      <span>${about(context, kind)}</span><small>${phrases(numbers)}</small>
    </p>`;
  }

  /** A finger must tap twice, so that one stray tap costs nothing. */
  #dealButton(deal: Deal, shortcut: string, face: TemplateResult, label?: string): TemplateResult {
    const context = this.#context;
    const controls = this.#controls;
    const { cursor } = controls;
    const state = cursor.deal !== deal ? '' : cursor.armed ? 'considered lit' : 'considered';
    const first = deal === 'upgrade' || deal === context.world.offer[0];
    const unusable = controls.shortfall(deal) > 0;
    const press = ({ detail }: MouseEvent): void => {
      // A key or a gamepad clicks with no `detail`.
      if (unusable || !detail || this.#mouse || (cursor.armed && cursor.deal === deal))
        controls.transact(deal);
      else {
        controls.consider(deal, true);
        context.play(TICK);
        context.say(context.text('confirm'));
      }
    };
    const consider = (): void => {
      if (cursor.deal !== deal) controls.consider(deal);
    };
    return key({ look: first ? `first ${state}` : state, label, shortcut, unusable, press, consider }, face);
  }

  #closeButton(): TemplateResult {
    return key(
      { look: 'shut', label: this.#context.text('close'), press: () => this.#controls.close() },
      icon('M6 6l12 12M18 6 6 18'),
    );
  }
}
