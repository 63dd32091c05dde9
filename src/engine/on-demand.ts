/** Code that most runs never use, so that it need not arrive with the game. */
export interface OnDemand<Code = unknown> {
  /** Set once it has arrived. */
  code?: Code;
  readonly fetch: () => Promise<Code>;
}

/**
 * Marks a named import as code that the loader fetches only when it is needed: scripts/build/split-on-demand.ts
 * turns the call into an `import()`. In every other build it is there from the start, so its users need not wait.
 */
export function onDemand<Code>(code: Code): OnDemand<Code> {
  return { code, fetch: () => Promise.resolve(code) };
}

export async function bring<Code>(part: OnDemand<Code>): Promise<Code> {
  return (part.code ??= await part.fetch());
}

/** For code that cannot do without the part, and whose caller has seen to its arrival. */
export function arrived<Code>({ code }: OnDemand<Code>): Code {
  if (!code) throw new Error('A part of the game has not arrived.');
  return code;
}
