import type { Held, Pointer } from 'arcade-elements/kit';
import type { OrchardContext, OrchardNames } from './context.js';
import { FIELD } from './rules/world.js';

/** Percent of the basket's top speed. At full speed, keys could not stop it under a fruit. */
const KEY_EFFORT = 65;
/** A pointer's place is sent once in this many ticks, which keeps replays short. */
const POINTER_TICKS = 2;

/** Turns keys, a stick and pointers into the rules' one command. Whichever moved last is in charge. */
export class Controls {
  readonly #context: OrchardContext;
  #pointerX: number | undefined;

  constructor(context: OrchardContext) {
    this.#context = context;
  }

  reset(): void {
    this.#pointerX = undefined;
  }

  point({ x, phase }: Pointer): void {
    if (phase === 'down' || phase === 'move') this.#pointerX = x;
  }

  steer(held: Held<OrchardNames['action']>): void {
    const { world, send } = this.#context;
    const way = held.axis(0) || Number(held.has('right')) - Number(held.has('left'));
    if (way) {
      this.#pointerX = undefined;
      send('move', way > 0 ? FIELD.width : 0, KEY_EFFORT * Math.abs(way));
    } else if (this.#pointerX === undefined) send('move', world.basket.goal, 0);
    else if (world.tick % POINTER_TICKS === 0) send('move', this.#pointerX, 100);
  }
}
