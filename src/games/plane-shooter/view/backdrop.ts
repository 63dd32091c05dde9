import { approach, type Art, cycle, type Painter, toTicks, wrap } from '../../../kit/index.js';
import { BLEED, SKIES, SKY, STAR, STREAK } from '../art/skies.js';
import { type Battle, FIELD } from '../rules/world.js';

/** Pixels a second, for the sky and for the nearest stars. */
const SKY_SPEED = 7;
const STAR_SPEED = 120;
const STARS = 21;
/** How many times faster it all goes in the jump between stages, and for how many ticks before the next. */
const WARP = 14;
const WARP_TICKS = toTicks(1.9);
/** How far down its landmark starts, so that it drifts through the field in the course of a stage. */
const SKY_START = 120;

/** The sky of each stage, the stars in front of it, and the jump from one to the next. */
export class Backdrop {
  readonly #painter: Painter;
  #sky: Art | undefined;
  #skyScroll = 0;
  /** The last stage's sky, which fades as the jump ends. */
  #former: { readonly sky: Art; readonly scroll: number; alpha: number } | undefined;
  #starScroll = 0;
  #warp = 0;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  reset(): void {
    this.#warp = 0;
    this.#skyScroll = SKY_START;
  }

  draw({ level, act, countdown }: Battle, seconds: number, contrast: boolean): void {
    const painter = this.#painter;
    const sky = cycle(SKIES, level - 1);
    const drift = painter.reducedMotion ? 0 : seconds;
    if (sky !== this.#sky) this.#changeSky(sky);
    this.#warp = approach(this.#warp, Number(act === 'cleared' && countdown < WARP_TICKS), 1.3 * drift);
    this.#skyScroll += SKY_SPEED * drift;
    this.#starScroll += STAR_SPEED * (1 + WARP * this.#warp ** 2) * drift;
    this.#drawSky(sky, this.#skyScroll);
    const former = this.#former;
    if (former) {
      painter.alpha = former.alpha -= seconds;
      this.#drawSky(former.sky, former.scroll);
      if (former.alpha <= 0) this.#dropFormer();
    }
    painter.alpha = 1;
    // High contrast dims an author's picture too.
    if (contrast) painter.rect('#000d', -BLEED, -BLEED, FIELD.width + 2 * BLEED, FIELD.height + 2 * BLEED);
    else this.#drawStars();
  }

  #changeSky(sky: Art): void {
    this.#dropFormer();
    // A new run starts at once under its own sky.
    this.#former = this.#sky && {
      sky: this.#sky,
      scroll: this.#skyScroll,
      alpha: Number(this.#skyScroll > SKY_START),
    };
    this.#sky = sky;
    this.#skyScroll = SKY_START;
  }

  #dropFormer(): void {
    if (this.#former) this.#painter.forget(this.#former.sky);
    this.#former = undefined;
  }

  #drawSky(sky: Art, scroll: number): void {
    const painter = this.#painter;
    // An author's picture would show a seam if it scrolled.
    const y = painter.pictures.has('background') ? FIELD.height / 2 : wrap(scroll, SKY.height);
    const margin = (SKY.height - FIELD.height) / 4;
    for (const middle of [y - SKY.height, y, y + SKY.height]) {
      if (Math.abs(middle - FIELD.height / 2) > (SKY.height + FIELD.height) / 2 + margin) continue;
      painter.draw(sky, FIELD.width / 2, middle);
    }
  }

  #drawStars(): void {
    const painter = this.#painter;
    const span = FIELD.height + STREAK.height;
    for (let star = 0; star < STARS; star++) {
      const nearness = star % 3;
      const travelled = star * star * 53 + (this.#starScroll * (nearness + 1)) / 3;
      const x = wrap(star * 163 + Math.floor(travelled / span) * 97, FIELD.width);
      const y = wrap(travelled, span);
      painter.alpha = 1;
      painter.draw(STAR, x, y, nearness);
      painter.alpha = this.#warp;
      if (this.#warp) painter.draw(STREAK, x, y - STREAK.height / 2);
    }
    painter.alpha = 1;
  }
}
