import { approach, type Painter, toTicks, wrap } from '../../../kit/index.js';
import { BLEED, SCHEMES, skyAcross, STAR, STREAK } from '../art/skies.js';
import { type Battle, FIELD } from '../rules/world.js';

/** Pixels a second, for the sky and for the nearest stars. */
const SKY_SPEED = 7;
const STAR_SPEED = 120;
/** Field pixels for each of those stars. */
const STAR_AREA = 12_000;
/** How many times faster it all goes in the jump between stages, and for how many ticks before the next. */
const WARP = 14;
const WARP_TICKS = toTicks(1.9);
/** How far down its landmark starts, so that it drifts through the field in the course of a stage. */
const SKY_START = 120;
/** Seconds into a stage at which the next sky is baked. The last one is idle by then, and makes room for it. */
const NEXT_SKY_AFTER = 8;

function stageOf(level: number): number {
  return (level - 1) % SCHEMES.length;
}

/** The sky of each stage, the stars in front of it, and the jump from one to the next. */
export class Backdrop {
  readonly #painter: Painter;
  /** The sky for the present view. Its variant is the stage. */
  #sky = skyAcross(FIELD.width);
  #stage = 0;
  /** Seconds since its sky first showed. */
  #age = 0;
  #skyScroll = SKY_START;
  /** The last stage's sky, which fades as the jump ends. */
  #former: { readonly stage: number; readonly scroll: number; alpha: number } | undefined;
  #starScroll = 0;
  #warp = 0;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  /** A new run starts at once under its own sky. */
  reset({ level }: Battle): void {
    this.#warp = 0;
    this.#begin(stageOf(level));
    this.#former = undefined;
  }

  /** Draws the sky that follows this one, for `painter.prepare`. */
  drawNext({ level }: Battle): void {
    if (this.#age > NEXT_SKY_AFTER) this.#painter.draw(this.#sky, 0, 0, stageOf(level + 1));
  }

  draw({ level, act, countdown }: Battle, seconds: number, contrast: boolean): void {
    const painter = this.#painter;
    const { left, top, width, height } = painter.view;
    const drift = painter.reducedMotion ? 0 : seconds;
    if (this.#sky.width !== Math.round(width) + 2 * BLEED) this.#sky = skyAcross(Math.round(width));
    if (stageOf(level) !== this.#stage) {
      this.#former = { stage: this.#stage, scroll: this.#skyScroll, alpha: 1 };
      this.#begin(stageOf(level));
    }
    this.#age += seconds;
    this.#warp = approach(this.#warp, Number(act === 'cleared' && countdown < WARP_TICKS), 1.3 * drift);
    this.#skyScroll += SKY_SPEED * drift;
    this.#starScroll += STAR_SPEED * (1 + WARP * this.#warp ** 2) * drift;
    painter.cover(this.#sky, FIELD.width / 2, this.#skyScroll, this.#stage);
    const former = this.#former;
    if (former) {
      painter.alpha = former.alpha -= seconds;
      painter.cover(this.#sky, FIELD.width / 2, former.scroll, former.stage);
      if (former.alpha <= 0) this.#former = undefined;
    }
    painter.alpha = 1;
    // High contrast dims an author's picture too.
    if (contrast) painter.rect('#000d', left, top, width, height);
    else this.#drawStars();
  }

  #begin(stage: number): void {
    this.#stage = stage;
    this.#age = 0;
    this.#skyScroll = SKY_START;
  }

  #drawStars(): void {
    const painter = this.#painter;
    const { left, top, width, height } = painter.view;
    const span = height + STREAK.height;
    for (let star = 0; star < (width * height) / STAR_AREA; star++) {
      const nearness = star % 3;
      const travelled = star * star * 53 + (this.#starScroll * (nearness + 1)) / 3;
      const x = left + wrap(star * 163 + Math.floor(travelled / span) * 97, width);
      const y = top + wrap(travelled, span);
      painter.alpha = 1;
      painter.draw(STAR, x, y, nearness);
      painter.alpha = this.#warp;
      if (this.#warp) painter.draw(STREAK, x, y - STREAK.height / 2);
    }
    painter.alpha = 1;
  }
}
