export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The code with each edit's text in place of its range. No two ranges may overlap. */
export function edited(code: string, edits: readonly Edit[]): string {
  return [...edits]
    .sort((a, b) => b.start - a.start)
    .reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), code);
}
