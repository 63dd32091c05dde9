import { nearest, Run, setupOf, Stepper } from '../../kit/index.js';
import { rules } from './rules/index.js';
import { pressTicks } from './rules/solver.js';
import type { Dash } from './rules/world.js';

/** Where the square starts, and stays on a title screen that keeps still: the row that the logo leaves clear. */
const POSE = { row: 1, turn: 0.35 };

/** The solver's run through a stage, over and over, behind the title screen. */
export class Rehearsal {
  readonly stepper = new Stepper();
  readonly #fresh: Dash;
  readonly #presses: number[][];
  #run: Run<Dash, 'jump'>;

  constructor(fresh: Dash) {
    this.#fresh = { ...fresh, settings: { ...fresh.settings, invincible: true, timeLimit: 0 } };
    this.#run = new Run(rules, setupOf(rules, this.#fresh));
    this.#presses = fresh.rows.map((row) => pressTicks(fresh, row));
    const { world } = this;
    const posed = (): boolean => world.row === POSE.row && world.square.turn > POSE.turn;
    while (world === this.world && !posed()) this.#tick();
  }

  get world(): Dash {
    return this.#run.world;
  }

  advance(seconds: number): void {
    this.stepper.advance(seconds, () => this.#tick());
  }

  #tick(): true {
    const { world } = this;
    if (nearest(this.#presses, world.row).includes(world.rowTick)) this.#run.send('jump');
    this.#run.step();
    if (world.outcome || world.level !== this.#fresh.level)
      this.#run = new Run(rules, setupOf(rules, this.#fresh));
    return true;
  }
}
