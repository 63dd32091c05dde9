import { art, type Art, box, numerals, type Painter, placed, write } from '../../kit/index.js';
import { badge, block, ghost, label } from './art.js';
import { type Inks, inksOf } from './inks.js';
import { FIELD, floorY, HEADER, screenX } from './layout.js';
import { FINISH, nearEdge, underside } from './rules/physics.js';
import { isZone, KINDS, type Piece } from './rules/pieces.js';
import type { Dash } from './rules/world.js';
import { paintFloors, paintHeader, paintPattern } from './scenery.js';
import { Shards } from './shards.js';

/** Seconds for which a row's points swell as they are stamped. */
const STAMP_TIME = 0.2;
/** The ghost's score is in the footer. */
const RIVAL_Y = FIELD.height - 15;

/** A poster's art, in one pair of inks. */
interface Print {
  readonly contrast: boolean;
  readonly inks: Inks;
  readonly whole: Art;
  /** All but the background, to lie over an author's picture. */
  readonly foreground: Art;
  readonly figures: Art;
  readonly stamps: Art;
  readonly label: Art;
  /** Each block's art, by how much of it is above the floor. */
  readonly blocks: Map<Piece, Art[]>;
}

function print(dash: Dash, contrast: boolean): Print {
  const inks = inksOf(dash.level, contrast);
  const { width, height } = FIELD;
  const foreground = art(width, height, (pen) => {
    pen.translate(-width / 2, -height / 2);
    paintHeader(pen, inks, dash);
    paintFloors(pen, inks, dash);
  });
  const paintWhole: Art['paint'] = (pen) => {
    box(pen, inks.paper, -width / 2, -height / 2, width, height);
    if (!contrast) placed(pen, -width / 2, -height / 2, () => paintPattern(pen, inks, dash.level));
    foreground.paint(pen, 0);
  };
  return {
    contrast,
    inks,
    foreground,
    whole: art(width, height, paintWhole, {
      opaque: true,
      role: contrast ? undefined : 'background',
      fit: 'cover',
    }),
    figures: numerals(21, inks.paper, '#0000'),
    stamps: numerals(17, inks.ink, '#0000'),
    label: label(inks),
    blocks: new Map(),
  };
}

/** One stage's picture, with the marks that playing it has left. */
export class Poster {
  readonly shards = new Shards();
  /** What each cleared row scored. */
  readonly points: number[] = [];
  readonly #painter: Painter;
  /** The run as it was at this stage, since the poster outlasts it by a moment. */
  readonly #dash: Dash;
  #print: Print;

  constructor(painter: Painter, dash: Dash) {
    this.#painter = painter;
    this.#dash = { ...dash };
    this.#print = print(this.#dash, false);
  }

  /** Prints it afresh if the contrast has changed. */
  print(contrast: boolean): void {
    if (contrast === this.#print.contrast) return;
    this.discard();
    this.#print = print(this.#dash, contrast);
  }

  /**
   * Draws it `shift` pixels down. `places` says how far the square has come in each row that it has not left,
   * and `stamped` how many seconds ago it last cleared one.
   */
  draw(shift: number, places: readonly number[], seconds: number, stamped: number): void {
    const painter = this.#painter;
    const { whole, foreground, stamps, label } = this.#print;
    const middle = shift + FIELD.height / 2;
    painter.draw(whole, FIELD.width / 2, middle);
    if (painter.pictures.has('background')) painter.draw(foreground, FIELD.width / 2, middle);
    this.#dash.rows.forEach((pieces, row) => {
      for (const piece of pieces) {
        if (!isZone(piece.kind)) this.#drawBlock(piece, row, places[row] ?? FINISH, shift);
      }
    });
    this.shards.draw(painter, seconds, shift);
    this.points.forEach((points, row) => {
      const swell = row + 1 < this.points.length ? 0 : Math.max(0, 1 - stamped / STAMP_TIME);
      const size = 1 + 0.6 * swell * swell;
      const x = screenX(row, 506);
      const y = shift + floorY(row) - 58;
      painter.scaled(size).draw(label, x, y);
      write(painter, stamps, `+${points}`, x, y, 0.5, size);
    });
  }

  /** Writes the score and the deaths, and the score of the run that the player is racing. */
  drawFigures(shift: number, { score, deaths, settings: { lives } }: Dash, rival?: Dash): void {
    const painter = this.#painter;
    const { figures } = this.#print;
    const y = shift + HEADER / 2;
    write(painter, figures, score, 12, y, 0);
    write(painter, figures, lives === 'unlimited' ? deaths : `${deaths}/${lives}`, 137, y, 0);
    if (rival) {
      painter.scaled(0.8).draw(ghost, 22, shift + RIVAL_Y);
      write(painter, figures, rival.score, 36, shift + RIVAL_Y, 0, 0.75);
    }
  }

  /** Frees its bitmaps. */
  discard(): void {
    const { whole, foreground, figures, stamps, label, blocks } = this.#print;
    for (const each of [whole, foreground, figures, stamps, label, ...blocks.values()].flat())
      this.#painter.forget(each);
  }

  #drawBlock(piece: Piece, row: number, place: number, shift: number): void {
    const { blocks, inks } = this.#print;
    const bottom = underside(this.#dash, piece, place);
    const height = Math.round(piece.height + Math.min(bottom, 0));
    if (height < 1) return;
    const sizes = blocks.get(piece) ?? [];
    blocks.set(piece, sizes);
    const painter = this.#painter;
    const x = screenX(row, nearEdge(this.#dash, piece, place) + piece.width / 2);
    const y = shift + floorY(row) - Math.max(bottom, 0) - height / 2;
    const flipped = row % 2 === 1;
    painter.flipped(flipped).draw((sizes[height] ??= block(inks, piece.kind, piece.width, height)), x, y);
    if (painter.pictures.has('block')) painter.flipped(flipped).draw(badge, x, y, KINDS.indexOf(piece.kind));
  }
}
