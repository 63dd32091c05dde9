import { nearest, Run, setupOf, Stepper } from '../../kit/index.js';
import { rules } from './rules/index.js';
import type { Dash } from './rules/world.js';

/** Where the square starts, and stays on a title screen that keeps still: the row that the logo leaves clear. */
const POSE = { row: 1, turn: 0.35 };
/** Ticks before its last chance at which the square jumps, so that it does not graze the blocks. */
const LEAD = 6;

/** A copy of a world of one row, at its next tick on the floor or at its end. */
function after(dash: Dash, jumps: boolean): Dash {
  const next = { ...dash, square: { ...dash.square }, happenings: [], points: [] };
  if (jumps) rules.commands.jump.apply(next);
  do rules.step(next);
  while (next.square.takeOff !== undefined && !next.outcome);
  return next;
}

/** A run through a stage, over and over, behind the title screen. It tries each jump out on a copy of its world. */
export class Rehearsal {
  readonly stepper = new Stepper();
  readonly #fresh: Dash;
  #run: Run<Dash, 'jump'>;
  /** What `#slack` has found in the current row, by its tick. */
  #slacks: number[] = [];

  constructor(fresh: Dash) {
    this.#fresh = { ...fresh, settings: { ...fresh.settings, invincible: true, timeLimit: 0 } };
    this.#run = new Run(rules, setupOf(rules, this.#fresh));
    const { world } = this;
    const posed = (): boolean => world.row === POSE.row && world.square.turn > POSE.turn;
    // Nobody sees the rows before the pose, so the square runs through their blocks.
    while (world === this.world && !posed()) this.#tick(world.row >= POSE.row);
  }

  get world(): Dash {
    return this.#run.world;
  }

  advance(seconds: number): void {
    this.stepper.advance(seconds, () => this.#tick(true));
  }

  #tick(jumps: boolean): true {
    const { world } = this;
    if (!world.rowTick) this.#slacks = [];
    if (jumps && this.#jumpIsDue()) this.#run.send('jump');
    this.#run.step();
    if (world.outcome || world.level !== this.#fresh.level)
      this.#run = new Run(rules, setupOf(rules, this.#fresh));
    return true;
  }

  #jumpIsDue(): boolean {
    const { world } = this;
    if (world.rowTick < 0 || world.square.takeOff !== undefined) return false;
    const settings = { ...world.settings, invincible: false, lives: 1 };
    const trial = { ...world, settings, rows: [nearest(world.rows, world.row)], row: 0, nextRows: [] };
    return this.#slack(trial) < LEAD && this.#slack(after(trial, true)) >= 0;
  }

  /** The ticks for which the square can put its next jump off, and still clear the row. Negative if it cannot. */
  #slack(dash: Dash): number {
    if (dash.outcome) return dash.outcome === 'won' ? Infinity : -Infinity;
    const search = (): number => {
      const runningOn = 1 + this.#slack(after(dash, false));
      return runningOn < 0 && this.#slack(after(dash, true)) >= 0 ? 0 : runningOn;
    };
    return (this.#slacks[dash.rowTick] ??= search());
  }
}
