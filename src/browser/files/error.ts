/** Says why an author's picture or sound cannot be used, as a sentence. */
export class FileError extends Error {}

export function limit(count: number, most: number, unit: string): void {
  if (count > most) throw new FileError(`It has more than ${most.toLocaleString('en')} ${unit}.`);
}
