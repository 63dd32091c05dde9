import { workSlice } from '../../../browser/slice.js';
import type { Playback } from '../../../engine/replay/playback.js';

export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Plays a replay to its end in short tasks, for as long as it is `wanted`. */
export async function playInSlices(playback: Playback, wanted: () => boolean): Promise<void> {
  const done = (): boolean => playback.finished;
  while (wanted() && !workSlice(done, () => playback.skip())) await nextTask();
}
