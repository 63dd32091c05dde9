import { within } from '../../../src/engine/geometry.ts';
import { groupsOf } from '../../../src/games/tower-defense/rules/balance.ts';
import { terrainAt } from '../../../src/games/tower-defense/rules/board.ts';
import { canBuildOn, firstLevel, nextLevels } from '../../../src/games/tower-defense/rules/building.ts';
import { centreOf, TILES } from '../../../src/games/tower-defense/rules/grid.ts';
import { AIMS, SKILLS, TOWER_KINDS } from '../../../src/games/tower-defense/rules/kinds.ts';
import { canCall } from '../../../src/games/tower-defense/rules/waves.ts';

/** Ticks between decisions. */
const THINKING = 20;
/** The waves that it looks ahead, as a player who knows the landscape does. */
const FORESIGHT = 3;
const HUNTERS = ['sniper', 'prism'];
/** After this wave a mint no longer pays for itself. */
const LAST_INVESTMENT = 14;

/** Build orders: the order in which the kinds join the defence, and each one's share of the gold. */
export const ORDERS = {
  mixed: {
    arrow: 1,
    spark: 1,
    cannon: 1,
    venom: 1,
    lance: 1,
    frost: 0.6,
    sniper: 1,
    blade: 1,
    prism: 1,
    quake: 0.6,
    drum: 0.6,
  },
  steel: { arrow: 1, lance: 2, cannon: 1, blade: 2, frost: 0.6, sniper: 1.5, quake: 1, drum: 0.6 },
  magic: { arrow: 0.6, spark: 2, venom: 2, frost: 0.6, prism: 2, sniper: 1, drum: 0.6 },
  thrifty: {
    arrow: 1,
    spark: 1.5,
    venom: 1.5,
    mint: 2,
    blade: 1.5,
    frost: 0.6,
    prism: 1.5,
    lance: 1,
    sniper: 1,
    drum: 0.6,
  },
};

/** Roughly what a level does each second, to compare with other levels of the same tower. */
function strengthOf({ damage, poison = 0, slow = 0, targets = 1, reload, blast = 0 }) {
  return ((damage + 4 * poison + 60 * slow) * Math.sqrt(targets) * (1 + blast / 50)) / reload;
}

const covered = (track, at, range) => track.reduce((sum, point) => sum + within(point, at, range), 0);

/** How much each route needs another tower. One that is thinly guarded needs more. */
function needsOf({ board, towers }) {
  return board.tracks.map((track) => {
    const guard = towers.reduce(
      (sum, tower) =>
        sum + (tower.design.attack ? tower.spent * covered(track, tower, tower.level.range) : 0),
      0,
    );
    return 1 / (200 + guard) ** 2;
  });
}

/** What a level would be worth on a tile, to compare with other purchases of the same tower. */
function worthOf(world, needs, tile, level) {
  const at = centreOf(tile);
  const terrain = terrainAt(world.board, tile);
  const coverage = (range) =>
    world.board.tracks.reduce((sum, track, route) => sum + needs[route] * covered(track, at, range), 0);
  // A mint keeps out of the way, unless it takes a toll.
  if (level.income) return level.income / (1 + 1e-3 * Math.sign(coverage(110)));
  if (level.haste) {
    const helped = world.towers.filter(
      (tower) =>
        tower.design.attack &&
        within(tower, at, level.range) &&
        (tower.mood !== 'hastened' || 'rank' in tile),
    );
    return (level.haste + (level.might ?? 0)) * helped.reduce((sum, { spent }) => sum + spent, 0);
  }
  return (
    strengthOf(level) *
    (terrain === 'rune' ? 1.3 : 1) *
    coverage(level.range * (terrain === 'hill' ? 1.25 : 1))
  );
}

/** The purchase of this design that adds most for its price: a new tower, or a tower's next step. */
function bestPurchase(world, design, choice) {
  const needs = needsOf(world);
  const first = firstLevel(design);
  const builds = TILES.filter((tile) => canBuildOn(world, tile)).map((tile) => ({
    command: ['build', tile.column, tile.row, TOWER_KINDS.indexOf(design.kind)],
    price: first.price,
    gain: worthOf(world, needs, tile, first),
  }));
  const steps = world.towers
    .filter((tower) => tower.design === design && nextLevels(tower).length)
    .map((tower) => {
      const pick = choice ?? tower.id % 2;
      const next = nextLevels(tower)[pick] ?? nextLevels(tower)[0];
      const worth = worthOf(world, needs, tower, tower.level);
      return {
        command: [next.speciality ? 'specialise' : 'upgrade', tower.column, tower.row, pick],
        price: next.price,
        // A speciality's traits are beyond this reckoning, so it is taken to be worth its price.
        gain: next.speciality
          ? (1.2 * worth * next.price) / tower.spent
          : worthOf(world, needs, tower, next) - worth,
      };
    });
  return [...builds, ...steps].sort((a, b) => b.gain / b.price - a.gain / a.price)[0];
}

/** How well a design does against the next waves, where 1 is plain damage to all. */
function suitability({ balance, script, wave }, { kind, harm, grounded }) {
  let [harmed, whole] = [0, 0];
  for (const { breed, count } of script
    .slice(wave, wave + FORESIGHT)
    .flatMap((next) => groupsOf(balance, next))) {
    const defence = { steel: breed.armour, magic: breed.ward }[harm] ?? 0;
    const fit = breed.flies && grounded ? 0 : breed.boss && HUNTERS.includes(kind) ? 3 : 1;
    harmed += count * breed.health * (1 - defence) * fit;
    whole += count * breed.health;
  }
  return whole ? Math.max(0.2, harmed / whole) : 1;
}

function plan(world, shares, choice) {
  const invested = ({ kind }) =>
    world.towers.reduce((sum, { design, spent }) => sum + (design.kind === kind ? spent : 0), 0) /
    shares[kind];
  const [design] = Object.keys(shares)
    .flatMap((kind) => world.offer.filter((offered) => offered.kind === kind))
    .filter(({ kind }) => kind !== 'mint' || world.wave <= LAST_INVESTMENT)
    .sort((a, b) => invested(a) / suitability(world, a) - invested(b) / suitability(world, b));
  return design && bestPurchase(world, design, choice);
}

/** The share of the defence's gold that can shoot at an enemy. */
function exposureOf({ towers }, enemy) {
  const gold = (some) => some.reduce((sum, { spent }) => sum + spent, 0);
  return (
    gold(towers.filter((tower) => tower.design.attack && within(tower, enemy, tower.range))) / gold(towers)
  );
}

function useSkills(run) {
  const { world } = run;
  const cast = (skill) => run.send('cast', SKILLS.indexOf(skill));
  const threatens = (enemy) =>
    enemy.victim ||
    (enemy.remaining < (enemy.breed.boss ? 0.6 : 0.3) * (enemy.walked + enemy.remaining) &&
      exposureOf(world, enemy) > (enemy.remaining < 300 ? 0 : 0.3));
  cast('gift');
  if (world.enemies.some((enemy) => enemy.remaining < 120)) cast('meteor');
  if (world.tick >= world.skillReadyAt.stun && world.enemies.some(threatens)) cast('stun');
}

/**
 * A player that spreads its gold over the towers and puts each where it covers most road.
 *
 * - `order`: one of `ORDERS`.
 * - `towers`: instead, the kinds that it buys in equal shares. With none, it only calls the first wave.
 * - `choice`: 0 or 1, the speciality that it picks. Without it, it picks some of each.
 * - `skills`: whether it uses skills and collects coins.
 * - `hurry`: whether it calls a wave as soon as the board is clear.
 */
export function createBot({ order = ORDERS.mixed, towers, choice, skills = true, hurry = true } = {}) {
  const shares = towers ? Object.fromEntries(towers.map((kind) => [kind, 1])) : order;
  let purchase;
  return (run) => {
    const { world } = run;
    if (world.tick % THINKING) return;
    while ((purchase ??= plan(world, shares, choice)) && purchase.price <= world.gold) {
      const [name, column, row, kind] = purchase.command;
      if (run.send(...purchase.command) && name === 'build' && HUNTERS.includes(TOWER_KINDS[kind])) {
        run.send('aim', column, row, AIMS.indexOf('strongest'));
      }
      purchase = undefined;
    }
    if (skills) {
      run.send('collect');
      useSkills(run);
    }
    if (canCall(world) && (!world.wave || (hurry && !world.enemies.length))) run.send('call');
  };
}
