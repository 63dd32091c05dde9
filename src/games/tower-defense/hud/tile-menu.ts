import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { artIcon, icon } from '../../../kit/index.js';
import { coin } from '../art/marks.js';
import type { SiegeContext } from '../context.js';
import { type Controls, PURCHASE_KEYS } from '../controls.js';
import type { Deal } from '../cursor.js';
import { layoutOf } from '../layout.js';
import { type Purchase, purchasesAt } from '../purchases.js';
import { FEATURES, terrainAt } from '../rules/board.js';
import { refundFor, takesAim, towerAt } from '../rules/building.js';
import { centreOf } from '../rules/grid.js';
import type { Piece, Tower } from '../rules/world.js';
import { sounds } from '../sounds.js';
import { about, figures, nameKeyOf, phrases, towerName } from '../wording.js';
import { key } from './key.js';
import { towerIcon } from './tower-icon.js';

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

  /** Whether a finger has tapped Sell once. The focus then stays on it. */
  get #selling(): boolean {
    const { deal, armed } = this.#controls.cursor;
    return armed && deal === 'sell';
  }

  render(): TemplateResult {
    const context = this.#context;
    const controls = this.#controls;
    const { tile, deal } = controls.cursor;
    const tower = towerAt(context.world, tile);
    const purchases = purchasesAt(context.world, tile);
    const pieces = tower ? [tower, ...purchases] : purchases;
    const shown = purchases.find((purchase) => purchase.deal === deal) ?? pieces[0];
    const { side, style } = this.#placement();
    return html`<div class="perch ${side}" .style=${style}>
      <div
        class="menu tile"
        part="card"
        role="group"
        aria-label=${tower ? towerName(context, tower) : context.text('towers')}
        @pointerdown=${(event: PointerEvent) => (this.#mouse = event.pointerType === 'mouse')}
      >
        ${pieces.map((piece) => this.#summary(piece, tower, piece === shown))}
        <div class="deals ${tower ? 'worded' : ''}">
          ${purchases.map((purchase, index) => this.#purchaseButton(purchase, index))}
          ${tower && this.#towerButtons(tower, !purchases.length)}
        </div>
        ${key({ look: 'shut', label: context.text('close'), press: () => controls.close() }, icon('M6 6l12 12M18 6 6 18'))}
        ${this.#prompt()}
      </div>
    </div>`;
  }

  /** Beside the tile, on whichever side has more room. Lengths are field pixels from the field's middle. */
  #placement(): { side: string; style: string } {
    const { field, upright, toField } = layoutOf(this.#context.painter.field);
    const { x, y } = toField(centreOf(this.#controls.cursor.tile));
    const place = upright ? y - field.height / 2 : x - field.width / 2;
    return {
      side: place > 0 ? 'before' : 'after',
      style: `--offset:${CLEARANCE - Math.abs(place)};--level:${y / field.height}`,
    };
  }

  #summary(piece: Piece, tower: Tower | undefined, shown: boolean): TemplateResult {
    const context = this.#context;
    const { design, level } = piece;
    const harm = level.harm ?? design.harm;
    return html`<p class="summary ${shown ? '' : 'spare'}">
      <span
        ><b>${tower ? towerName(context, piece) : context.text(design.kind)}</b>
        ${harm && html`<i class="harm">${context.text(harm)}</i>`}</span
      >
      <span>${about(context, nameKeyOf(piece))}</span
      ><small>${phrases(figures(context, tower?.level ?? level, level))}</small>
    </p>`;
  }

  /** What stands in a deal's way, or else what the tile is good for. */
  #prompt(): unknown {
    const context = this.#context;
    const { tile, deal, armed } = this.#controls.cursor;
    const gold = deal && this.#controls.shortfall(deal);
    const terrain = terrainAt(context.world.board, tile);
    const feature = FEATURES.find((one) => one === terrain);
    const bonus = feature ? about(context, feature) : nothing;
    const prompt = gold ? context.text('tooDear', { gold }) : armed ? context.text('confirm') : bonus;
    return html`<em>${prompt}</em>`;
  }

  #purchaseButton(purchase: Purchase, index: number): TemplateResult {
    const context = this.#context;
    const { deal, level } = purchase;
    if (deal === 'upgrade') return this.#wordedButton(deal, 'U', `${level.price}`, true);
    return this.#dealButton(
      deal,
      PURCHASE_KEYS.charAt(index),
      html`${towerIcon(context.painter, purchase)}<small>${level.speciality && context.text(deal)}</small
        ><b>${level.price}</b>`,
      !index,
      `${context.text(deal)}: ${about(context, deal)}`,
    );
  }

  /** `first` is whether the menu has no purchase to put the focus on. It never starts on Sell. */
  #towerButtons(tower: Tower, first: boolean): unknown {
    const context = this.#context;
    const controls = this.#controls;
    const aim = key(
      {
        look: first && !this.#selling ? 'first' : '',
        shortcut: 'T',
        unusable: !takesAim(tower),
        press: () => controls.press('aim'),
        consider: () => controls.consider(undefined),
      },
      html`${context.text('aim')}<b>${takesAim(tower) ? context.text(tower.aim) : '–'}</b>`,
    );
    const armed = this.#selling;
    // Armed, it is a new button, so that the second tap of a double tap does not count for it.
    return [aim, keyed(armed, this.#wordedButton('sell', 'X', `+${refundFor(context.world, tower)}`, armed))];
  }

  #wordedButton(deal: Deal, shortcut: string, gold: string, first: boolean): TemplateResult {
    const { painter, text } = this.#context;
    return this.#dealButton(
      deal,
      shortcut,
      html`${text(deal)}<b>${artIcon(painter, coin)}${gold}</b>`,
      first,
    );
  }

  /** A finger must tap twice, so that one stray tap costs nothing. */
  #dealButton(
    deal: Deal,
    shortcut: string,
    face: TemplateResult,
    first: boolean,
    label?: string,
  ): TemplateResult {
    const context = this.#context;
    const controls = this.#controls;
    const { cursor } = controls;
    const state = cursor.deal !== deal ? '' : cursor.armed ? 'considered lit' : 'considered';
    const unusable = controls.shortfall(deal) > 0;
    const press = ({ detail }: MouseEvent): void => {
      // A key or a gamepad clicks with no `detail`.
      if (unusable || !detail || this.#mouse || (cursor.armed && cursor.deal === deal))
        controls.transact(deal);
      else {
        controls.consider(deal, true);
        context.play(sounds.select);
        context.say(context.text('confirm'));
      }
    };
    const consider = (): void => {
      if (cursor.deal !== deal) controls.consider(deal);
    };
    return key(
      {
        look: first && this.#selling === (deal === 'sell') ? `first ${state}` : state,
        label,
        shortcut,
        unusable,
        press,
        consider,
      },
      face,
    );
  }
}
