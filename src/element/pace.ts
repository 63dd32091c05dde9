/**
 * Does one of the costly steps of a game's arrival. In dist/arcade, src/loader/pace.ts takes this file's place and
 * gives each step a task of its own.
 */
export function paced(step: () => void): Promise<void> | void {
  step();
}
