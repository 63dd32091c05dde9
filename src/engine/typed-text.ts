// Reads text as people type it into an editor, which adds spaces, curly quotes and invisible characters.

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const QUOTED = /^["'\u00ab\u00bb\u2018-\u201e\u2032\u2033](.*)["'\u00ab\u00bb\u2018-\u201e\u2032\u2033]$/s;
const NUMBER = /^([-+]?[\d., ]*\d)\.? ?(px\/s2?|px\/s\^2|px|s|x|\u00d7|%)?$/;
const THOUSANDS = /^[-+]?[1-9]\d{0,2}([., ])\d{3}(\1\d{3})*$/;
const THOUSANDS_BEFORE_FRACTION = /[., ](?=\d{3}[., ])/g;
const CLOCK = /^(\d{1,3}):([0-5]\d)$/;
const SPELLED_OUT = /^(?:(\d{1,3}(?:[.,]\d\d?)?) ?m(?:in(?:ute)?s?)? ?)?(?:(\d{1,5}) ?s(?:ec(?:ond)?s?)?)?$/;

/** The text without what an editor put around it. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, '').trim().replace(QUOTED, '$1').trim();
}

/** The same in lower case, with full-width letters, digits and spaces as their plain forms. */
export function fold(text: string): string {
  return tidy(text).normalize('NFKC').toLowerCase();
}

/** What a typed number may mean, likeliest first: "1,500" is 1500 or else 1.5. Empty if it is no number. */
export function readings(text: string): number[] {
  const [, digits, unit] = NUMBER.exec(fold(text)) ?? [];
  if (!digits) return [];
  const fraction = Number(digits.replace(THOUSANDS_BEFORE_FRACTION, '').replace(',', '.'));
  const [grouped, , moreGroups] = THOUSANDS.exec(digits) ?? [];
  const values = [grouped ? Number(digits.replace(/[., ]/g, '')) : NaN, moreGroups ? NaN : fraction];
  return values.filter(Number.isFinite).map((value) => (unit === '%' ? value / 100 : value + 0));
}

/** The seconds in "1:30", "2 min" or "1m 30s". Undefined if it is no such duration. */
export function durationOf(text: string): number | undefined {
  const folded = fold(text);
  const [, minutes, seconds] = CLOCK.exec(folded) ?? SPELLED_OUT.exec(folded) ?? [];
  if (!minutes && !seconds) return undefined;
  return Math.round(60 * Number(minutes?.replace(',', '.') ?? 0)) + Number(seconds ?? 0);
}
