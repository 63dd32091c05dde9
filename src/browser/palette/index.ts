// A page's colours and font, put on a game. Only a page that sets some loads this.
import { type Art, type Pen, slowArt } from '../art.js';
import { type Part, type Scheme, subjects, type Theme } from '../theme.js';
import { type Colour, fromHex, hexOfChannels } from './colour.js';
import { outlinePen, themedPen } from './pens.js';
import { Recolouring } from './recolouring.js';
import type { FieldPart, Wishes } from './scheme-tones.js';
import { recolourStyles } from './styles.js';

/** The width of each outline, in field pixels. */
const OUTLINE = 1.4;
const FIGURES: readonly (Part | undefined)[] = ['obstacle', 'player', 'pickup'];

/** What a page has set. Each colour is computed, as in `color(srgb 0 0.44 0.29)`, and one that is not set is ''. */
export interface PageStyle extends Record<FieldPart, string> {
  readonly palette: readonly string[];
  readonly font: string;
}

function colourOf(computed: string): Colour | undefined {
  return computed ? fromHex(hexOfChannels(computed.split(' ').slice(1, 4).map(parseFloat))) : undefined;
}

export class PageTheme implements Theme {
  readonly #font: string;
  readonly #wishes: Wishes;
  readonly #recolouring: Recolouring | undefined;

  constructor({ palette, sky, ground, obstacle, player, font }: PageStyle, schemes?: readonly Scheme[]) {
    this.#font = font;
    this.#wishes = {
      palette: palette.flatMap((colour) => colourOf(colour) ?? []),
      sky: colourOf(sky),
      ground: colourOf(ground),
      obstacle: colourOf(obstacle),
      player: colourOf(player),
    };
    if ([...palette, sky, ground, obstacle, player].some(Boolean))
      this.#recolouring = new Recolouring(this.#wishes, schemes);
  }

  colour(colour: string, part?: Part, scheme?: Scheme): string {
    return this.#recolouring?.colour(colour, part, scheme) ?? colour;
  }

  /** The element's CSS in these colours, to go after its own. */
  styles(css: string): string {
    return this.#recolouring ? recolourStyles(css, this.#recolouring, this.#wishes) : '';
  }

  pen(pen: Pen, part?: Part, scheme?: Scheme): Pen {
    return themedPen({ pen, part, scheme, theme: this, font: this.#font });
  }

  art(art: Art): Art {
    const margin = this.#recolouring && !art.opaque && FIGURES.includes(art.part) ? 4 * OUTLINE : 0;
    const steps = (pen: Pen, variant: number): Iterable<void> => this.#draw(art, pen, variant, margin > 0);
    const { paint } = slowArt(art.width, art.height, steps);
    return {
      ...art,
      width: art.width + margin,
      height: art.height + margin,
      paint,
      steps: art.steps && steps,
    };
  }

  *#draw(art: Art, outer: Pen, variant: number, outlined: boolean): Iterable<void> {
    // Themed art may be part of other themed art, and is recoloured only once.
    const pen = subjects.get(outer)?.pen ?? outer;
    const scheme = art.scheme?.(variant);
    const lines = (outlined && this.#recolouring?.outlines(art.part, scheme)) || [];
    const pens = lines.map((colour, index) => outlinePen(pen, colour, OUTLINE * (lines.length - index)));
    for (const each of [...pens, this.pen(pen, art.part, scheme)]) {
      pen.save();
      if (art.steps) yield* art.steps(each, variant);
      else art.paint(each, variant);
      pen.restore();
    }
  }
}
