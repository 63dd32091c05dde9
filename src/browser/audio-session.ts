const holders = new Set<object>();
let pagesOwn = 'auto';

/** While any `holder` insists, an iPhone's silent switch does not silence the page. */
export function insistOnSound(holder: object, insists: boolean): void {
  const { audioSession }: Navigator & { readonly audioSession?: { type: string } } = navigator;
  if (!audioSession || insists === holders.has(holder)) return;
  if (!holders.size) pagesOwn = audioSession.type;
  if (insists) holders.add(holder);
  else holders.delete(holder);
  audioSession.type = holders.size ? 'playback' : pagesOwn;
}
