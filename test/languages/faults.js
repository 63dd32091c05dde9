// Compares a translation with the English. It has a parser of its own, stricter than the one that pages run.

const PLACEHOLDER = /\{(\w+)(?:, plural,((?: \w+ \{[^{}]*\})+))?\}/g;
/** The only placeholders that are always given a number. A plural of any other would lose its words. */
const COUNTS = ['count', 'points', 'lives', 'seconds', 'deaths', 'score'];

const namesIn = (message) => [...new Set([...message.matchAll(PLACEHOLDER)].map(([, name]) => name))];
const without = (list, others) => list.filter((item) => !others.includes(item));

function* pluralFaults(language, forms) {
  const rules = new Intl.PluralRules(language);
  const given = [...forms.matchAll(/(\w+) \{/g)].map(([, category]) => category);
  // Categories for millions and fractions may be left to `other`.
  const needed = new Set(['other', ...Array.from({ length: 200 }, (_, count) => rules.select(count))]);
  for (const category of without([...needed], given)) yield `lacks the plural form ${category}`;
  for (const category of without(given, rules.resolvedOptions().pluralCategories))
    yield `has the unknown plural form ${category}`;
}

function* messageFaults(language, message, english) {
  if (!message.trim()) yield 'is empty';
  if (/[{}#]/.test(message.replace(PLACEHOLDER, ''))) yield 'has a broken placeholder';
  for (const name of without(namesIn(english), namesIn(message))) yield `lacks {${name}}`;
  for (const name of without(namesIn(message), namesIn(english))) yield `has the unknown {${name}}`;
  if (message.split('|').length !== english.split('|').length) yield 'is a list of another length';
  for (const [, name, forms] of message.matchAll(PLACEHOLDER)) {
    if (!forms) continue;
    if (!COUNTS.includes(name)) yield `has a plural of {${name}}, which is no count`;
    yield* pluralFaults(language, forms);
  }
}

/** What is wrong with `translation`, in words. Both it and `english` hold each part's strings under its name. */
export function faultsOf(language, translation, english) {
  const flat = (parts) =>
    new Map(
      Object.entries(parts).flatMap(([part, strings]) =>
        Object.entries(strings).map(([key, message]) => [`${part}.${key}`, message]),
      ),
    );
  const [given, wanted] = [flat(translation), flat(english)];
  return [...new Set([...wanted.keys(), ...given.keys()])].flatMap((key) => {
    if (!given.has(key)) return `${key} is missing`;
    if (!wanted.has(key)) return `${key} is not in English`;
    return [...messageFaults(language, given.get(key), wanted.get(key))].map((fault) => `${key} ${fault}`);
  });
}
