import type { Size } from '../../engine/geometry.js';
import type { Art } from '../art.js';

/** An author's picture, decoded. Its size gives its proportions; its bitmaps may be smaller. */
export interface Picture extends Size {
  readonly frames: readonly Frame[];
  /** The length of one play. */
  readonly seconds: number;
  /** How many times it plays before it rests on its last frame. */
  readonly plays: number;
  /** Whether it is pixel art, to be enlarged without smoothing. */
  readonly crisp: boolean;
  /** Whether it may be a GIF that the browser would not let us take apart. */
  readonly stilled: boolean;
  /** Whether it is never turned or mirrored. */
  readonly upright?: boolean;
}

/** A picture that brings the code that shows it, so that a painter needs none of its own. */
export interface Showable extends Picture {
  standIn(original: Art, banded: boolean): Art;
  frameAt(time: number): number;
}

/** What `none` stands for. */
export const BLANK: Picture = {
  width: 1,
  height: 1,
  frames: [],
  seconds: 0,
  plays: 1,
  crisp: false,
  stilled: false,
};

export interface Frame {
  readonly bitmap: ImageBitmap;
  /** Seconds from the start of the animation. */
  readonly end: number;
}

/** The index of the frame that shows `time` seconds after the start. */
export function frameAt({ frames, seconds, plays }: Picture, time: number): number {
  let low = 0;
  let high = Math.max(0, frames.length - 1);
  if (!high || time >= seconds * plays) return high;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (time % seconds < (frames[middle]?.end ?? 0)) high = middle;
    else low = middle + 1;
  }
  return low;
}
