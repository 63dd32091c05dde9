// Prints how the bots fare on each map, and which towers are the best buys:
//
//   npx tsx test/games/tower-defense/table.js [--seeds N]
import { parseArgs } from 'node:util';
import { MAP_NAMES, SPECIALITIES } from '../../../src/games/tower-defense/rules/kinds.ts';
import { ORDERS } from './bot.js';
import { ATTACKERS, bestBuy, bestSpeciality, campaign } from './trials.js';

const { values } = parseArgs({ options: { seeds: { type: 'string', default: '3' } } });
const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => `table ${index}`);
const count = (list, counts) => list.filter(counts).length;

function mapRow(map) {
  const runs = (difficulty, order) => seeds.map((seed) => campaign({ map, difficulty, seed }, { order }));
  const wins = (played) => count(played, ({ outcome }) => outcome === 'won');
  const normal = runs('normal', ORDERS.mixed);
  return {
    normal: wins(normal),
    'last quarter reached': count(normal, ({ furthest }) => furthest > 0.75),
    ...Object.fromEntries(
      Object.entries(ORDERS).map(([name, order]) => [`hard, ${name}`, wins(runs('hard', order))]),
    ),
  };
}

console.log(`Wins, of ${seeds.length} seeds`);
console.table(Object.fromEntries(MAP_NAMES.map((map) => [map, mapRow(map)])));

const trials = ['brook', 'oasis', 'slalom', 'forge'].flatMap((map) =>
  Array.from({ length: 23 }, (_, index) => [map, index + 3]),
);
const buys = trials.map((trial) => bestBuy(...trial));

function towerRow(kind) {
  const choices = trials.filter(([, wave]) => wave > 15).map((trial) => bestSpeciality(...trial, kind));
  const [first, second] = SPECIALITIES[kind].map(
    (name) => `${name} ${count(choices, (best) => best === name)}`,
  );
  return { 'best buy': count(buys, (best) => best === kind), first, second };
}

console.log(
  'Trials won. In each, the same gold is added to a mixed defence, against one wave that is too strong for it.',
);
console.table(Object.fromEntries(ATTACKERS.map((kind) => [kind, towerRow(kind)])));
