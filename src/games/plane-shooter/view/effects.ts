import {
  type Art,
  FloatingNumbers,
  type Painter,
  Particles,
  type Point,
  ring,
  type Spray,
} from '../../../kit/index.js';
import * as blasts from '../art/blasts.js';
import { CRAFT, type Craft } from '../art/enemies.js';
import { GOLDEN_DIGITS, SMALL_DIGITS } from '../art/digits.js';
import { CYAN } from '../art/palette.js';
import { DOWN, type Enemy, FIELD, type Happening, type Ship } from '../rules/world.js';
import { bulkOf } from './bulk.js';

function played(art: Art, life: number, more?: Partial<Spray>): Spray {
  return { art, life, variants: blasts.BLAST_VARIANTS, ...more };
}

const SMALL_BLAST = played(blasts.SMALL_FIREBALL, 0.42);
const LARGE_BLAST = played(blasts.LARGE_FIREBALL, 0.65);
const SCATTERED_BLAST = { ...LARGE_BLAST, life: 1, speed: 260, drag: 2.5 };
const FIRE = played(blasts.EMBER, 0.7, { speed: 60, spread: 0.3 });
const SHOCK = played(blasts.SHOCK_RING, 0.45);
const HIT = played(blasts.HIT_GLINT, 0.16, { speed: 70, spread: 1.2 });
const ARRIVAL = played(blasts.HIT_GLINT, 0.5, { speed: 220 });
const GLINT = played(blasts.GOLD_GLINT, 0.5, { speed: 30 });
const SPARKLE = { ...GLINT, speed: 190, drag: 3 };
const BURST_OF_SPARKS = { ...SPARKLE, life: 1.3, speed: 520 };
const TRAIL = played(blasts.VAPOUR, 0.3, { speed: 190, spread: 0.06 });

/** Seconds. */
const WAVE_LIFE = 0.7;
const WRECK_LIFE = 1.5;
const WRECK_BLAST_GAP = 0.17;
const TRAIL_GAP = 0.035;
const FIRES_PER_PHASE = 4;
/** Floating points keep clear of the gauges. */
const POINTS_TOP = 100;

function scatter(reach: number): number {
  return reach * (2 * Math.random() - 1);
}

interface Timed extends Point {
  age: number;
}

/** Explosions, debris, trails and floating points. */
export class Effects {
  readonly #painter: Painter;
  readonly #particles = new Particles();
  readonly #numbers = new FloatingNumbers();
  /** The shock wave that crosses the whole field. */
  #wave: Timed | undefined;
  /** A beaten boss, which burns before it bursts. */
  #wreck: (Timed & { readonly craft: Craft }) | undefined;
  #trailDue = 0;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  reset(): void {
    this.#particles.clear();
    this.#numbers.clear();
    this.#wave = this.#wreck = undefined;
  }

  react(happening: Happening): void {
    if (!('x' in happening)) return;
    const { x, y } = happening;
    const particles = this.#particles;
    switch (happening.kind) {
      case 'hit':
        // A fan lands several at once, and a few sparks say as much as all.
        if (Math.random() < 0.6) particles.emit(HIT, x, y, 1, DOWN);
        break;
      case 'graze':
      case 'fizzle':
      case 'gem':
        particles.emit(GLINT, x, y);
        break;
      case 'kill': {
        const { name } = happening.breed;
        const bulk = bulkOf(happening.breed);
        if (bulk === 'boss') this.#wreck = { x, y, age: 0, craft: CRAFT[name] };
        this.#explode(happening, CRAFT[name].livery, bulk !== 'small');
        break;
      }
      case 'phase':
        this.#explode(happening, CRAFT[happening.breed.name].livery, true);
        this.#sendWave(happening);
        break;
      case 'crash':
        this.#explode(happening, CYAN, true);
        this.#sendWave(happening);
        break;
      case 'return':
        particles.emit(SHOCK, x, y);
        particles.emit(ARRIVAL, x, y, 14);
        break;
      case 'pickup':
        particles.emit(SPARKLE, x, y, 10);
        particles.emit(SHOCK, x, y);
        break;
      case 'bomb':
        particles.emit(BURST_OF_SPARKS, x, y, 36);
        particles.emit(SHOCK, x, y);
        this.#sendWave(happening);
        break;
      case 'score': {
        const { points, bonus } = happening;
        const font = (bonus ? GOLDEN_DIGITS : SMALL_DIGITS)(this.#painter);
        this.#numbers.add(font, points, x, Math.max(y, POINTS_TOP) - (bonus ? 34 : 14));
      }
    }
  }

  /** Leaves vapour behind the ship's engines. */
  trail({ x, y, heading }: Ship, seconds: number): void {
    this.#trailDue -= seconds;
    if (this.#trailDue > 0 || !seconds) return;
    this.#trailDue = TRAIL_GAP;
    this.#particles.emit(TRAIL, x - 26 * Math.sin(heading), y + 26 * Math.cos(heading), 1, heading + DOWN);
  }

  /** A boss catches fire in more places with each phase. */
  smoulder({ x, y, phase, breed }: Enemy, seconds: number): void {
    if (Math.random() >= phase * seconds * FIRES_PER_PHASE) return;
    this.#particles.emit(FIRE, x + scatter(breed.radiusX), y + scatter(breed.radiusY / 2), 1, -DOWN);
  }

  draw(seconds: number): void {
    const painter = this.#painter;
    this.#burnWreck(seconds);
    this.#particles.draw(painter, seconds);
    this.#drawWave(seconds);
    this.#numbers.draw(painter);
  }

  #explode({ x, y }: Point, livery: Craft['livery'], large: boolean): void {
    const debris = {
      art: blasts.shard(livery),
      life: 0.8,
      speed: large ? 260 : 180,
      drag: 2,
      gravity: 160,
      spin: 12,
    };
    this.#particles.emit(large ? LARGE_BLAST : SMALL_BLAST, x, y);
    this.#particles.emit(debris, x, y, large ? 12 : 5);
    if (!large) return;
    this.#particles.emit(SHOCK, x, y);
    this.#painter.shake(3);
  }

  #sendWave({ x, y }: Point): void {
    this.#wave = { x, y, age: 0 };
    this.#painter.shake(10);
  }

  #drawWave(seconds: number): void {
    const wave = this.#wave;
    if (!wave) return;
    const left = 1 - (wave.age += seconds) / WAVE_LIFE;
    if (left <= 0) this.#wave = undefined;
    const radius = 40 + FIELD.height * (1 - left * left);
    this.#painter.alpha = left;
    this.#painter.freehand((pen) => {
      ring(pen, `${CYAN.neon}33`, 36, wave.x, wave.y, radius - 18);
      ring(pen, CYAN.pale, 4, wave.x, wave.y, radius);
    });
    this.#painter.alpha = 1;
  }

  #burnWreck(seconds: number): void {
    const wreck = this.#wreck;
    if (!wreck) return;
    const { x, craft } = wreck;
    const y = (wreck.y += 22 * seconds);
    this.#painter.turned(0.12 * wreck.age).draw(craft, x, y);
    if ((wreck.age += seconds) % WRECK_BLAST_GAP < seconds) {
      this.#explode({ x: x + scatter(70), y: y + scatter(40) }, craft.livery, false);
      this.#painter.shake(4);
    }
    if (wreck.age < WRECK_LIFE) return;
    this.#wreck = undefined;
    this.#particles.emit(SCATTERED_BLAST, x, y, 9);
    this.#particles.emit(BURST_OF_SPARKS, x, y, 36);
    this.#explode(wreck, craft.livery, true);
    this.#sendWave(wreck);
  }
}
