import { Random, type Painter } from '../../kit/index.js';
import { gateAt, nextGate } from './rules/course.js';
import type { Flight, Gate } from './rules/world.js';

/** How far outside the view a gate's shadow, or the collectible before it, may still show. */
const MARGIN = { left: 20, right: 320 };

/** The gates in view. A wide box shows more than the rules keep, so the course is laid a second time from its seed. */
export class VisibleGates {
  readonly #flight: Flight;
  readonly #copy: Flight;
  #gates: Gate[] = [];
  #last: Gate;

  constructor(flight: Flight) {
    this.#flight = flight;
    this.#copy = { ...flight, random: new Random(flight.seed) };
    this.#last = nextGate(this.#copy);
  }

  at(distance: number, { left, right }: Painter['view']): readonly Gate[] {
    while (this.#last.x - distance < right + MARGIN.right) {
      this.#gates.push(this.#last);
      this.#last = nextGate(this.#copy, this.#last);
    }
    this.#gates = this.#gates
      .filter(({ x, width }) => x + width - distance > left - MARGIN.left)
      .map((gate) => {
        // The rules' own gate knows whether its collectible has been taken.
        const own = gateAt(this.#flight, gate.index);
        return own.index === gate.index ? own : gate;
      });
    return this.#gates;
  }
}
