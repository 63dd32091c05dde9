import { ovalTouchesBox, type Rules, TICK } from '../../../kit/rules.js';
import { firstEdition } from './balance.js';
import { driftPipe, layPipe, pipeAt, screenX } from './course.js';
import { conflict, reachOf } from './reach.js';
import { settings } from './settings.js';
import { BIRD, FIELD, type Flight, GROUND, PIPE, type Pipe } from './world.js';

/** How far past the left edge a pipe goes before it is recycled, so that its shadow has left too. */
const OFF_SCREEN = PIPE.width + 20;

function flap(flight: Flight): boolean {
  if (flight.bird.fallSpeed === -flight.settings.flapSpeed) return false;
  flight.bird.fallSpeed = -flight.settings.flapSpeed;
  flight.flaps++;
  flight.happenings.push({ kind: 'flap' });
  return true;
}

/** The falling speed one tick after `fallSpeed`. */
export function pulled({ settings, fastestFall }: Flight, fallSpeed: number): number {
  return Math.min(fallSpeed + settings.gravity * TICK, fastestFall);
}

function fall(flight: Flight): void {
  const { bird, balance } = flight;
  bird.previousY = bird.y;
  bird.fallSpeed = pulled(flight, bird.fallSpeed);
  bird.y = Math.min(bird.y + bird.fallSpeed * TICK, GROUND - BIRD.height / 2);
  if (bird.y < BIRD.height / 2) {
    bird.y = BIRD.height / 2;
    bird.fallSpeed *= -balance.bounce;
    flight.happenings.push({ kind: 'bump' });
  }
}

function scrollPipes(flight: Flight): void {
  flight.previousDistance = flight.distance;
  flight.distance += flight.settings.pipeSpeed * TICK;
  for (const pipe of flight.pipes) {
    if (screenX(flight, pipe) < -OFF_SCREEN) layPipe(flight, pipe, pipe.index + flight.pipes.length);
    else driftPipe(flight, pipe);
  }
}

function clearedPipe(flight: Flight): boolean {
  return screenX(flight, pipeAt(flight, flight.score)) + PIPE.width < BIRD.x;
}

function award(flight: Flight): void {
  flight.score++;
  flight.level = 1 + Math.floor(flight.score / flight.balance.pipesPerLevel);
  flight.happenings.push({ kind: 'point' });
}

/** Whether the bird touches a stretch of the pipe at `left`, which is narrower by `inset` on each side. */
function hits({ bird, settings }: Flight, left: number, inset: number, top: number, bottom: number): boolean {
  const radiusX = (BIRD.width / 2) * settings.hitbox;
  const radiusY = (BIRD.height / 2) * settings.hitbox;
  return ovalTouchesBox(bird, radiusX, radiusY, left + inset, top, left + PIPE.width - inset, bottom);
}

function touches(flight: Flight, pipe: Pipe): boolean {
  const left = screenX(flight, pipe);
  if (left > BIRD.x + BIRD.width || left + PIPE.width < BIRD.x - BIRD.width) return false;
  const top = pipe.y - flight.settings.gap / 2;
  const bottom = pipe.y + flight.settings.gap / 2;
  return (
    hits(flight, left, 0, top - PIPE.capHeight, top) ||
    hits(flight, left, 0, bottom, bottom + PIPE.capHeight) ||
    hits(flight, left, PIPE.inset, -FIELD.height, top) ||
    hits(flight, left, PIPE.inset, bottom, FIELD.height)
  );
}

function crashed(flight: Flight): boolean {
  return flight.bird.y >= GROUND - BIRD.height / 2 || flight.pipes.some((pipe) => touches(flight, pipe));
}

function waiting(flight: Flight): boolean {
  return flight.flaps === 0;
}

function step(flight: Flight): void {
  if (waiting(flight)) return;
  fall(flight);
  scrollPipes(flight);
  if (clearedPipe(flight)) award(flight);
  if (!flight.settings.invincible && crashed(flight)) {
    flight.outcome = 'lost';
    flight.happenings.push({ kind: 'crash' });
  }
}

/** 0 for none, up to 4 for the best. */
export function medalOf({ balance, score }: Flight): number {
  return balance.medals.filter((needed) => score >= needed).length;
}

export const rules: Rules<Flight, 'flap'> = {
  game: 'flappy-bird',
  settings,
  editions: [{ balance: firstEdition, laterSettings: { timeLimit: 0 } }, { balance: firstEdition }],
  commands: { flap: { args: [], apply: flap } },
  begin(blank) {
    const fastestFall = blank.balance.fastestFall[blank.difficulty];
    const flight: Flight = {
      ...blank,
      fastestFall,
      reach: reachOf(blank.settings, blank.balance, fastestFall),
      bird: { x: BIRD.x, y: BIRD.startY, previousY: BIRD.startY, fallSpeed: 0 },
      pipes: [],
      distance: 0,
      previousDistance: 0,
      lastOpening: GROUND / 2,
      flaps: 0,
    };
    // One more than can show, so that the sound cues can look ahead.
    const count = 1 + Math.ceil((FIELD.width + 2 * OFF_SCREEN) / blank.settings.pipeSpacing);
    for (let index = 0; index < count; index++) {
      flight.pipes.push(layPipe(flight, { x: 0, y: 0, previousY: 0, restY: 0, drift: 0, index }, index));
    }
    return flight;
  },
  step,
  stats: (flight) => ({ flaps: flight.flaps, medal: medalOf(flight) }),
  seedMatters: () => true,
  conflict,
  waiting,
};
