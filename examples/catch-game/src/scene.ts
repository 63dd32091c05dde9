import {
  clamp,
  FloatingNumbers,
  lerp,
  numerals,
  Particles,
  type Spray,
  TURN,
  write,
} from 'arcade-elements/kit';
import { basket, MOODS, shade } from './art/basket.js';
import { CREAM, GOLD, INK, LIGHTS } from './art/colours.js';
import { artOf, HALOS, juice, smoke, spark } from './art/things.js';
import type { OrchardContext } from './context.js';
import { drawLandscape } from './landscape.js';
import { drawPoster } from './poster.js';
import { multiplierOf } from './rules/index.js';
import { FIELD, GROUND_Y, type Happening, RIM_Y, type Thing } from './rules/world.js';

const UP = -TURN / 4;
const BASKET_Y = RIM_Y + 28;
/** Where the last catches lie in the basket. */
const PILE = [0, -22, 22];
/** Seconds that a face and a change of light last. */
const MOOD_LENGTH = 0.45;
const DUSK_LENGTH = 1.5;

const scoreDigits = numerals(46, CREAM, INK);
const smallDigits = numerals(24, GOLD, INK);
const splash: Spray = { art: juice, life: 0.5, speed: 230, spread: 1.1, gravity: 700 };
const sparkle: Spray = { art: spark, life: 0.7, speed: 300, spread: 1.2, gravity: 420, spin: 6 };
const blast: Spray = { art: smoke, life: 0.6, speed: 260, drag: 3, variants: 5 };

/** One run's picture. Nothing here changes the world. */
export class Scene {
  readonly #context: OrchardContext;
  readonly #particles = new Particles();
  readonly #numbers = new FloatingNumbers();
  #pile: Thing[] = [];
  #mood = MOODS.calm;
  /** Each goes from 1 down to 0. */
  #jolt = 0;
  #formerLight = 0;
  #lean = 0;

  constructor(context: OrchardContext) {
    this.#context = context;
  }

  react(happening: Happening): void {
    if (happening.kind === 'level') {
      this.#formerLight = 1;
      return;
    }
    const { x, y } = happening.thing;
    if (happening.kind === 'miss') this.#particles.emit(splash, x, y, 9, UP);
    else if (happening.kind === 'dodge') this.#particles.emit(blast, x, y, 6, UP);
    else if ('points' in happening) {
      this.#particles.emit(sparkle, x, y, happening.kind === 'bonus' ? 30 : 5, UP);
      this.#numbers.add(smallDigits, happening.points, x, y - 36);
      this.#pile = [happening.thing, ...this.#pile].slice(0, PILE.length);
      this.#feel(MOODS.glad);
    } else {
      this.#particles.emit(blast, x, y, 18);
      this.#context.painter.shake(10);
      this.#pile = [];
      this.#feel(MOODS.hurt);
    }
  }

  draw(between: number, seconds: number): void {
    const { painter, world, state, attracting } = this.#context;
    this.#jolt = Math.max(0, this.#jolt - seconds / MOOD_LENGTH);
    this.#formerLight = Math.max(0, this.#formerLight - seconds / DUSK_LENGTH);
    this.#drawBackdrop();
    if (state === 'ready' && !attracting) drawPoster(painter);
    else this.#drawBasket(between, seconds);
    for (const thing of world.things) this.#drawThing(thing, between);
    this.#particles.draw(painter, seconds);
    if (attracting || (state !== 'playing' && state !== 'paused')) return;
    this.#numbers.draw(painter);
    write(painter, scoreDigits, world.score, FIELD.width / 2, 42);
    const multiplier = multiplierOf(world);
    if (multiplier > 1) write(painter, smallDigits, `x${multiplier}`, FIELD.width / 2, 80);
  }

  #feel(mood: number): void {
    this.#mood = mood;
    this.#jolt = 1;
  }

  #drawBackdrop(): void {
    const { painter, world, preferences, state } = this.#context;
    const drawLevel = (level: number): void => drawLandscape(painter, (level - 1) % LIGHTS.length);
    if (preferences.contrast) {
      painter.rect('#fff', 0, 0, FIELD.width, FIELD.height, 'fixed');
      return;
    }
    drawLevel(world.level);
    painter.alpha = this.#formerLight;
    if (this.#formerLight) drawLevel(world.level - 1);
    painter.alpha = 1;
    if (state === 'playing' && world.tick % 60 === 0) painter.prepare(() => drawLevel(world.level + 1));
  }

  #drawThing(thing: Thing, between: number): void {
    const { painter, world } = this.#context;
    const age = thing.age + between;
    const size = Math.min(1, (1.6 * age) / world.balance.ripeningTicks);
    const y = lerp(thing.previousY, thing.y, between);
    const halo = HALOS[thing.kind];
    if (halo) painter.scaled(size).draw(halo, thing.x, y);
    const sway = painter.reducedMotion ? 0 : 0.22 * Math.sin(age / 7 + thing.x);
    painter.turned(sway).scaled(size).draw(artOf(painter, thing), thing.x, y);
  }

  #drawBasket(between: number, seconds: number): void {
    const { painter, world } = this.#context;
    const { x: now, previousX } = world.basket;
    const x = lerp(previousX, now, between);
    const motion = painter.reducedMotion ? 0 : 1;
    const y = BASKET_Y + 7 * motion * this.#jolt * Math.sin(TURN * (1 - this.#jolt));
    this.#lean = lerp(this.#lean, (motion * (now - previousX)) / 70, clamp(14 * seconds, 0, 1));
    painter.draw(shade, x, GROUND_Y + 4);
    PILE.forEach((offset, place) => {
      const thing = this.#pile[place];
      if (thing)
        painter
          .scaled(0.66)
          .turned(offset / 60)
          .draw(artOf(painter, thing), x + offset + 24 * this.#lean, y - 29 + offset * this.#lean);
    });
    const mood = world.outcome === 'lost' ? MOODS.hurt : this.#jolt ? this.#mood : MOODS.calm;
    painter.turned(this.#lean).draw(basket, x, y, mood);
  }
}
