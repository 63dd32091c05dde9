import {
  art,
  type Art,
  beginPart,
  box,
  numerals,
  type Painter,
  type Pen,
  slowArt,
  type ViewBounds,
} from '../../kit/index.js';
import { paintHalftone } from './halftone.js';
import { type Inks, inksOf } from './inks.js';
import { paintMargins } from './margins.js';
import { artOfPiece, coils } from './piece-art.js';
import type { Piece } from './rules/pieces.js';
import type { Dash } from './rules/world.js';
import { paintScenery } from './scenery.js';

/** What a row's points are stamped on. */
function label(inks: Inks): Art {
  const paint: Art['paint'] = (pen) => {
    box(pen, inks.ink, -36, -15, 72, 30, 15);
    beginPart(pen, 'label');
    box(pen, inks.paper, -34, -13, 68, 26, 13);
  };
  return art(72, 30, paint, { part: 'ground', scheme: () => inks });
}

/** A stage's art, in one pair of inks and for one view. */
export class Print {
  readonly contrast: boolean;
  readonly view: ViewBounds;
  readonly whole: Art;
  /** All but the background, to lie over an author's picture. */
  readonly foreground: Art;
  readonly figures: Art;
  readonly stamps: Art;
  readonly label: Art;
  readonly pieces = new Map<Piece, Art>();
  readonly coils = new Map<Piece, Art>();

  constructor(dash: Dash, contrast: boolean, view: ViewBounds) {
    const { level, settings, rows } = dash;
    const inks = inksOf(settings.stageSet, level, contrast);
    const scheme = (): Inks => inks;
    const spanning = (steps: (pen: Pen) => Iterable<void>, options?: Partial<Art>): Art =>
      slowArt(
        view.width,
        view.height,
        (pen) => {
          pen.translate(-view.left - view.width / 2, -view.top - view.height / 2);
          return steps(pen);
        },
        { part: 'sky', scheme, ...options },
      );
    function* paintWhole(pen: Pen): Iterable<void> {
      box(pen, inks.paper, view.left, view.top, view.width, view.height);
      if (!contrast) {
        yield* paintHalftone(pen, inks, settings.stageSet, level, view);
        yield* paintMargins(pen, inks, level, view);
      }
      yield* paintScenery(pen, inks, dash, view);
    }
    this.contrast = contrast;
    this.view = view;
    this.whole = spanning(paintWhole, {
      opaque: true,
      role: contrast ? undefined : 'background',
      fit: 'cover',
    });
    this.foreground = spanning((pen) => paintScenery(pen, inks, dash, view));
    this.figures = { ...numerals(21, inks.paper, '#0000'), part: 'label', scheme };
    this.stamps = { ...numerals(17, inks.ink, '#0000'), part: 'ground', scheme };
    this.label = label(inks);
    for (const piece of rows.flat()) {
      const look = artOfPiece(inks, piece);
      if (look) this.pieces.set(piece, look);
      if (piece.kind === 'spring') this.coils.set(piece, coils(inks, piece.width));
    }
  }

  /** Frees its bitmaps. */
  discard(painter: Painter): void {
    const { whole, foreground, figures, stamps, label, pieces, coils } = this;
    for (const each of [whole, foreground, figures, stamps, label, ...pieces.values(), ...coils.values()]) {
      painter.forget(each);
    }
  }
}
