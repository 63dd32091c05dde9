const TOKENS = new RegExp(
  [
    String.raw`(?<comment><!--[^]*?-->|(?<=^\s*)//.*)`,
    String.raw`(?<string>"(?:[^"\n\\]|\\.)*"|(?<!\w)'[^'\n]*'|\x60[^\x60]*\x60)`,
    String.raw`(?<tag></?[a-z][\w-]*|\[/?arcade\w*|(?<![= ])>|(?<=^\s*)/?>)`,
    String.raw`(?<name>[\w-]+(?==["{])|\b(?:const|let|import|export|function|return|await|async|new)(?= [\w({']))`,
    String.raw`\w+|[^]`,
  ].join('|'),
  'gm',
);

/** Source text in stretches, each with the class that colours it, if it has one. */
export function tokensOf(source: string): [text: string, kind?: string][] {
  const tokens: [string, string?][] = [];
  let plainFrom = 0;
  for (const { 0: text, index, groups = {} } of source.matchAll(TOKENS)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    if (!kind) continue;
    tokens.push([source.slice(plainFrom, index)], [text, kind]);
    plainFrom = index + text.length;
  }
  return [...tokens, [source.slice(plainFrom)]];
}
