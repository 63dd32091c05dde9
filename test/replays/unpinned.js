// Changes each number of an edition's balance table in turn, and lists those that no recording notices:
//
//   npx tsx test/replays/unpinned.js GAME [--edition N] [--only PATTERN] [--by SHARE]
//
// A number goes up by a tenth, or by --by, and a whole one by at least 1. If no recording notices, it goes down
// by as much. --only takes a regular expression for paths such as towers.arrow.levels.0.price.
import { parseArgs } from 'node:util';
import { balanceOf } from '../../src/engine/rules.ts';
import { departure, playbackOf, recordingsOf, scenariosOf } from './recordings.js';

const { values: options, positionals } = parseArgs({
  options: {
    edition: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    by: { type: 'string', default: '0.1' },
  },
  allowPositionals: true,
});
const [game] = positionals;
if (!game) throw new Error('Name a game.');
const edition = Number(options.edition);
const { rules } = await import(`../../src/games/${game}/rules/index.ts`);
const { watched } = await scenariosOf(game);

/** The rules with a copy of the table, in which `place(holder, key, value, path)` puts each number. */
function rulesWith(place) {
  const copies = new Map();
  const copy = (item, path) => {
    if (typeof item !== 'object' || !item) return item;
    if (copies.has(item)) return copies.get(item);
    const holder = Array.isArray(item) ? [] : {};
    copies.set(item, holder);
    for (const [key, value] of Object.entries(item)) {
      if (Number.isFinite(value)) place(holder, key, value, path + key);
      else holder[key] = copy(value, `${path}${key}.`);
    }
    return holder;
  };
  const balance = copy(balanceOf(rules, edition), '');
  return {
    ...rules,
    editions: rules.editions.with(edition - 1, { ...rules.editions[edition - 1], balance }),
  };
}

/** For each number's path, its value and the recordings that read it, with the tick at which each first does. */
function findReaders() {
  const numbers = new Map();
  for (const recording of recordingsOf(game, edition)) {
    let world;
    const spied = rulesWith((holder, key, value, path) => {
      if (!numbers.has(path)) numbers.set(path, { value, readers: new Map() });
      const { readers } = numbers.get(path);
      const get = () => {
        if (!readers.has(recording)) readers.set(recording, world?.tick ?? 0);
        return value;
      };
      Object.defineProperty(holder, key, { get, enumerable: true });
    });
    const playback = playbackOf(spied, recording);
    ({ world } = playback.run);
    const fault = departure(playback, recording, watched);
    if (fault) throw new Error(`"${recording.name}" fails with nothing changed. ${fault}`);
  }
  if (!numbers.size) throw new Error(`Edition ${edition} of ${game} has no recordings.`);
  return numbers;
}

let lastToNotice;

function isNoticed(target, changed, readers) {
  const altered = rulesWith((holder, key, value, path) => (holder[key] = path === target ? changed : value));
  // Neighbouring numbers tend to show in the same recording.
  const rank = (recording) => (recording === lastToNotice ? -1 : readers.get(recording));
  const noticer = [...readers.keys()]
    .sort((a, b) => rank(a) - rank(b))
    .find((recording) => {
      try {
        return departure(playbackOf(altered, recording), recording, watched);
      } catch {
        return true;
      }
    });
  lastToNotice = noticer ?? lastToNotice;
  return Boolean(noticer);
}

const numbers = [...findReaders()].filter(([path]) => new RegExp(options.only).test(path));
let unnoticed = 0;
for (const [path, { value, readers }] of numbers) {
  const share = Math.abs(value) * Number(options.by);
  const change = Number.isInteger(value) ? Math.max(1, Math.round(share)) : share;
  if (isNoticed(path, value + change, readers) || isNoticed(path, value - change, readers)) continue;
  unnoticed++;
  console.log(
    `${path} = ${value}: ${readers.size ? `read by ${readers.size}, noticed by none` : 'never read'}`,
  );
}
console.log(`Recordings notice ${numbers.length - unnoticed} of ${numbers.length} numbers.`);
process.exitCode = unnoticed ? 1 : 0;
