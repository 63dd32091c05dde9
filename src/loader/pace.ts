// Takes the place of src/element/pace.ts in dist/arcade.
import { nextTask } from '../browser/next-task.js';

export function paced(step: () => void): Promise<void> {
  return nextTask().then(step);
}
