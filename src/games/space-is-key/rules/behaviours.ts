// What a kind of piece can do. An edition gives each of its kinds some of these.

/** A move that starts once the square is within `reach` pixels, and lasts while it runs `share` of that. */
export interface Trigger {
  readonly reach: number;
  readonly share: number;
}

/** A way of leaving the floor, in multiples of the run's `jumpSpeed` and `gravity`. */
export interface Leap {
  readonly speed: number;
  readonly gravity: number;
}

export interface Behaviour {
  /** The square passes through it. */
  readonly harmless?: boolean;
  /** It is fixed to the ceiling. */
  readonly hangs?: boolean;
  /** It rises out of the floor. */
  readonly pops?: Trigger;
  /** It falls from the ceiling. */
  readonly drops?: Trigger;
  /** It rises until there is `room` under it. */
  readonly lifts?: Trigger & { readonly room: number };
  /** It slides `share` of a pixel towards the square for each that the square runs, once within `reach`. */
  readonly slides?: { readonly share: number; readonly reach: number };
  /** It bounces, and lands each time the square has run `length` pixels. */
  readonly bounces?: { readonly height: number; readonly length: number };
  /** It throws a square that runs or lands on it. */
  readonly launches?: Leap;
  /** The multiple of the running speed within it. */
  readonly pace?: number;
  /** Within it the ceiling is the floor. The square falls from one to the other while it runs `length` pixels. */
  readonly flips?: { readonly length: number };
  /** Within it the square is `size` times as large, and jumps with `leap`. The change takes `length` pixels. */
  readonly shrinks?: { readonly size: number; readonly length: number; readonly leap: Leap };
}
