import type { FormationName, Wave } from './content.js';
import { breedOf, spawn } from './spawning.js';
import { type Battle, type Enemy, FIELD } from './world.js';

/** The height over which a formation spreads when it comes in from the side. */
const LANES_HEIGHT = 170;
/** Gates stand at each wall in turn, this many gaps apart, and bar this share of the field. */
const GATES = { wall: -0.07, apart: 4.6, least: 0.5, most: 0.72 };

/** Where one member comes in, from 0 to 1 across the field, and how many gaps behind the leader. */
type Place = (index: number, count: number, battle: Battle) => readonly [across: number, behind: number];

function evenly(index: number, count: number): number {
  return (index + 0.5) / count;
}

const FORMATIONS: Readonly<Record<FormationName, Place>> = {
  row: (index, count) => [evenly(index, count), 0],
  vee: (index, count) => [evenly(index, count), Math.abs(index - (count - 1) / 2)],
  slant: (index, count) => [evenly(index, count), index],
  file: (index, _, { balance }) => [balance.formation.fileX, index],
  pincer: (index, _, { balance }) => [Math.abs((index % 2) - balance.formation.fileX), index / 2],
  scatter: (index, _, { random }) => [random.next(), index],
  gates(index, _, { random }) {
    const gate = Math.floor(index / 2);
    const out = index % 2 ? random.between(GATES.least, GATES.most) : GATES.wall;
    return [gate % 2 ? 1 - out : out, gate * GATES.apart];
  },
};

/** The place in the field that lies `share` of the way across it, clear of the edges. */
export function across({ balance }: Battle, share: number): number {
  const { margin } = balance.formation;
  return margin + share * (FIELD.width - 2 * margin);
}

/** One that crosses the field comes in at the side, and its formation spreads it up and down instead. */
function lineUp(enemy: Enemy, share: number): void {
  const { path, station = 0, turn = 0, radiusY } = enemy.breed;
  if (path === 'drift') enemy.direction -= enemy.side * turn;
  if (path !== 'cross') return;
  enemy.x = enemy.side > 0 ? -2 * radiusY : FIELD.width + 2 * radiusY;
  enemy.y = station + (share - 0.5) * LANES_HEIGHT;
}

/** Unless `varied` is false, the seed narrows the formation and moves it across the field. */
export function sendWave(battle: Battle, [name, size, formation]: Wave, varied = false): void {
  const { balance, random } = battle;
  const breed = breedOf(battle, name);
  const { gap, stationGap, notice } = balance.formation;
  const delay = breed.stay ? stationGap : (gap * breed.radiusY) / breed.speed;
  const mirrored = random.chance(0.5);
  const slack = varied && balance.variety ? random.between(0, balance.variety.narrowing) : 0;
  const shift = slack && random.between(0, slack);
  const squad = { size, kills: 0, headed: Boolean(breed.head), headlessAt: Infinity };
  let ahead: Enemy | undefined;
  for (let rank = 0; rank < size; rank++) {
    const [place, behind] = FORMATIONS[formation](rank, size, battle);
    const share = shift + place * (1 - slack);
    const member = breed.head && !rank ? breedOf(battle, breed.head) : breed;
    const enemy = spawn(
      battle,
      member,
      across(battle, mirrored ? 1 - share : share),
      notice + behind * delay,
    );
    enemy.squad = squad;
    enemy.rank = rank;
    // All but a pincer weave as one, and so keep their shape.
    if (formation !== 'pincer') enemy.side = mirrored ? -1 : 1;
    if (breed.fenced && ahead && rank % 2) [enemy.partner, ahead.partner] = [ahead, enemy];
    lineUp(enemy, share);
    ahead = enemy;
  }
}
