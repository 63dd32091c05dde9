import { cos, sin } from '../../../src/engine/maths.ts';
import { Random } from '../../../src/engine/random.ts';
import { KEY_SPEED, THRUST_UNIT } from '../../../src/games/plane-shooter/rules/commands.ts';
import { FIELD, inField } from '../../../src/games/plane-shooter/rules/world.ts';

const WAYS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => [x, y]));
/** Ticks ahead at which a move is checked for danger. */
const MOMENTS = [2, 4, 6, 8, 11, 14, 18, 22, 27];
const SIGHT = 190;
/** The cost of the best move at which it gives up dodging. */
const CORNERED = 600;

/** A pickup or a near gem if one can be had, or else the place below the nearest enemy. */
function goalOf({ ship, pickups, gems, enemies, boss }, weapon) {
  const offered = pickups.live.filter(({ y }) => y > 200 && y < ship.y + 30);
  const pickup = offered.find(({ name }) => name === weapon) ?? offered[0];
  if (pickup) return { x: pickup.x, y: Math.max(pickup.y, 420) };
  const cost = ({ x, y }) => Math.abs(x - ship.x) - y / 3;
  const best = (things) => things.toSorted((a, b) => cost(a) - cost(b))[0];
  const prey = best(enemies.live.filter((enemy) => inField(enemy) && enemy.y < ship.y - 70));
  const gem = best(gems.live.filter(({ y }) => y > (prey ? Math.max(prey.y + 40, 290) : 230)));
  if (gem && !boss) return { x: gem.x, y: gem.y + 50 };
  const target = boss ?? prey;
  const near = target && ship.weapon.range ? Math.max(target.y + 240, 420) : 500;
  return { x: target ? target.x + 12 * target.stepX : FIELD.width / 2, y: Math.min(near, 500) };
}

/** A fence, as a row of things to keep away from. */
function postsOf({ x, y, stepY, partner }) {
  const count = partner?.health > 0 ? Math.floor((partner.x - x) / 14) : 0;
  return Array.from({ length: Math.max(count, 0) }, (_, post) => ({
    body: { x: x + 14 * post, y, stepX: 0, stepY },
    radius: 15,
  }));
}

function threatsTo({ ship, bullets, enemies, balance }) {
  return [
    ...bullets.live.map((body) => ({ body, radius: balance.fire.radius[body.name] + 4 })),
    ...enemies.live.map((body) => ({ body, radius: body.breed.radiusX + 6 })),
    ...enemies.live.flatMap(postsOf),
  ].filter(({ body }) => Math.abs(body.x - ship.x) < SIGHT && Math.abs(body.y - ship.y) < SIGHT);
}

function alarm(gap) {
  return gap < 0 ? 5000 : gap < 16 ? (16 - gap) * (16 - gap) : 0;
}

function dangerAt(x, y, ticks, threats, beams) {
  let danger = 0;
  for (const { body, radius } of threats) {
    const gapX = body.x + body.stepX * ticks - x;
    const gapY = body.y + body.stepY * ticks - y;
    danger += alarm(Math.sqrt(gapX * gapX + gapY * gapY) - radius);
  }
  for (const beam of beams) {
    if (beam.clock + ticks < -20) continue;
    const direction = beam.direction + beam.sweep * ticks;
    const gap = Math.abs((y - beam.y) * cos(direction) - (x - beam.x) * sin(direction)) - 14;
    danger += alarm(gap) * (gap < 0 ? 1 - gap / 7 : 1) * (beam.clock + ticks < 0 ? 0.1 : 1);
  }
  return danger;
}

/**
 * Plays as someone at a keyboard would: eight directions at the keys' speed, with the trigger held.
 * `reaction` is the ticks between its decisions: 3 is an expert. `lapses` is the share of half seconds in which
 * it watches its targets and not their fire: with 0.3 it gets hit as a casual player does. It picks
 * `weapon` when it has the choice, and sets off a bomb when every way is blocked.
 */
export function createBot({ reaction = 3, lapses = 0, weapon = 'fan' } = {}) {
  return (run) => {
    const { world } = run;
    if (world.tick % reaction) return;
    const { ship, balance } = world;
    const { margin } = balance.ship;
    const { x: speedX, y: speedY } = KEY_SPEED;
    const goal = goalOf(world, weapon);
    const lapsed = new Random(`${world.seed} ${Math.floor(world.tick / 30)}`).chance(lapses);
    const safe = lapsed || world.settings.invincible || ship.shield > 60;
    const threats = safe ? [] : threatsTo(world);
    const beams = safe ? [] : world.beams.live;
    const placeAfter = ([x, y], ticks) => [
      Math.min(Math.max(ship.x + (x * speedX * ticks) / 60, margin), FIELD.width - margin),
      Math.min(Math.max(ship.y + (y * speedY * ticks) / 60, margin), FIELD.height - margin),
    ];
    const costOf = (way, held) => {
      const [x, y] = placeAfter(way, reaction);
      let cost = (Math.abs(x - goal.x) + Math.abs(y - goal.y) / 2) / reaction;
      for (const ticks of MOMENTS) {
        cost += dangerAt(...placeAfter(way, Math.min(ticks, held)), ticks, threats, beams) / ticks;
      }
      return cost;
    };
    const costs = WAYS.map((way) => Math.min(costOf(way, reaction), costOf(way, reaction + 12)));
    const [x, y] = WAYS[costs.indexOf(Math.min(...costs))];
    run.send('move', (x * speedX) / THRUST_UNIT, (y * speedY) / THRUST_UNIT);
    run.send('fire', 1);
    if (ship.bombs && Math.min(...costs) > CORNERED) run.send('bomb');
  };
}
