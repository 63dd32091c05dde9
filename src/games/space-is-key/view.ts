import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { lerp, Particles, type RunView, type Sound, type GameContext, TURN } from '../../kit/index.js';
import { burst, confetti, dust, ghost, player, trail } from './art.js';
import { Cues } from './cues.js';
import { inksOf } from './inks.js';
import { FIELD, floorY, heading, screenX } from './layout.js';
import { Poster } from './poster.js';
import { Rehearsal } from './rehearsal.js';
import { FINISH, START } from './rules/physics.js';
import { ROWS_PER_STAGE, SQUARE } from './rules/pieces.js';
import type { Dash, Happening } from './rules/world.js';
import * as sounds from './sounds.js';
import { centreOf, drawSquare, placeOf } from './square.js';

// Seconds: for the next stage to slide in, for blocks to go back after a death, and between trail dots.
const SLIDE_TIME = 0.55;
const REWIND_TIME = 0.3;
const TRAIL_TIME = 0.025;

function eased(share: number): number {
  return share < 1 ? share * share * (3 - 2 * share) : 1;
}

/** The rows that lie before the square's, counted from the first stage. */
function rowsBehind({ level, row }: Dash): number {
  return (level - 1) * ROWS_PER_STAGE + row;
}

/** One run's picture and sound. */
export class View implements RunView<Dash> {
  readonly #context: GameContext<Dash>;
  readonly #particles = new Particles();
  readonly #cues = new Cues();
  #rehearsal: Rehearsal | undefined;
  #poster: Poster | undefined;
  /** The last stage's poster, while it slides away. */
  #leaving: Poster | undefined;
  #deathPlace = START;
  /** Cosmetic seconds, and when each thing last happened. */
  #clock = 0;
  readonly #when: Partial<Record<Happening['kind'] | 'trail', number>> = {};

  constructor(context: GameContext<Dash>, last?: View) {
    this.#context = context;
    if (last) for (const poster of [last.#poster, last.#leaving]) poster?.discard();
    context.tune = {
      beatLength: sounds.BEAT,
      // Music would drown the cues, and its beat would mislead.
      soundAt: (beat) => (context.preferences.cues ? [] : sounds.tuneAt(beat, rowsBehind(context.world))),
    };
  }

  cue(): Sound | undefined {
    return this.#cues.due(this.#context.world);
  }

  hud(): unknown {
    const { world, preferences } = this.#context;
    const { paper } = inksOf(world.level, preferences.contrast);
    // A new element for each stage, so that it fades in once the poster has come to rest.
    return keyed(world.level, html`<div class="line" .style=${`color:${paper}`}>${this.#line()}</div>`);
  }

  react(happening: Happening): void {
    const context = this.#context;
    const dash = context.world;
    this.#when[happening.kind] = this.#clock;
    switch (happening.kind) {
      case 'jump':
        context.play(sounds.jump);
        break;
      case 'land':
        context.play(sounds.land);
        for (const way of [-0.05, -0.45]) {
          this.#particles.emit(dust, centreOf(dash, 1).x, floorY(dash.row) - 3, 3, way * TURN);
        }
        break;
      case 'shatter': {
        const { row, height } = happening;
        const x = screenX(row, happening.x);
        this.#deathPlace = happening.x;
        this.#poster?.shards.scatter(x, floorY(row), height + SQUARE / 2, heading(row));
        this.#particles.emit(burst, x, floorY(row) - height - SQUARE / 2);
        context.painter.shake(4);
        context.play(sounds.shatter);
        if (dash.outcome) context.play(sounds.lost);
        break;
      }
      case 'clear':
        this.#poster?.points.push(happening.points);
        if (dash.outcome) {
          this.#particles.emit(confetti, 0, FIELD.height, 40, -TURN / 6);
          this.#particles.emit(confetti, FIELD.width, FIELD.height, 40, -TURN / 3);
        } else context.play(sounds.noteOfRow(rowsBehind(dash) - 1));
        break;
      case 'stage':
        this.#leaving?.discard();
        this.#leaving = this.#poster;
        this.#poster = undefined;
        if (dash.outcome) break;
        context.play(sounds.nextStage);
        context.say(context.text('stageStarts', { stage: dash.level, line: this.#line() }));
    }
  }

  draw(between: number, seconds: number): void {
    const context = this.#context;
    this.#clock += seconds;
    if (context.state === 'ready' || context.state === 'loading') {
      const rehearsal = (this.#rehearsal ??= new Rehearsal(context.world));
      rehearsal.advance(seconds);
      this.#drawRun(rehearsal.world, rehearsal.stepper.between, seconds);
    } else this.#drawRun(context.world, between, seconds);
  }

  #since(kind: Happening['kind'] | 'trail'): number {
    return this.#clock - (this.#when[kind] ?? -Infinity);
  }

  #line(): string {
    const { settings, level } = this.#context.world;
    if (settings.mode === 'endless') return this.#context.text('endlessLine');
    return this.#context.text(settings.levels ? 'ownLine' : `line${level}`);
  }

  /** How far the square has come in each row, which is what moves the blocks. */
  #places(dash: Dash, between: number): number[] {
    const rewound = eased(this.#since('shatter') / REWIND_TIME);
    const here = dash.rowTick > 0 ? placeOf(dash, between) : lerp(this.#deathPlace, START, rewound);
    return dash.rows.map((_, row) => (row === dash.row ? here : row < dash.row ? FINISH : START));
  }

  #drawRun(dash: Dash, between: number, seconds: number): void {
    const { painter, ghost: rival, world, preferences } = this.#context;
    const poster = (this.#poster ??= new Poster(painter, world));
    poster.print(preferences.contrast);
    const slid = painter.reducedMotion ? 1 : eased(this.#since('stage') / SLIDE_TIME);
    const shift = FIELD.height * (1 - slid);
    const stamped = painter.reducedMotion ? 1 : this.#since('clear');
    if (shift) this.#leaving?.draw(shift - FIELD.height, [], seconds, stamped);
    else {
      this.#leaving?.discard();
      this.#leaving = undefined;
    }
    poster.draw(shift, this.#places(dash, between), seconds, stamped);
    poster.drawFigures(shift, world, rival);

    const running = ({ rowTick, outcome }: Dash): boolean => rowTick > 0 && !outcome;
    if (running(dash) && seconds && this.#since('trail') >= TRAIL_TIME) {
      const { x, y } = centreOf(dash, between);
      this.#when.trail = this.#clock;
      this.#particles.emit(trail, x, y);
    }
    this.#particles.draw(painter, seconds);
    // A ghost whose replay has run out has stopped counting ticks.
    if (rival?.level === dash.level && rival.tick === dash.tick && running(rival) && !shift) {
      drawSquare(painter, ghost, rival, between);
    }
    // A run that was stopped, or won on points, keeps its square in the picture.
    if (dash.outcome !== 'lost') drawSquare(painter, player, dash, between, shift, this.#since('land'));
  }
}
