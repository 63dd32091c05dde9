import { ovalTouchesBox, type Point } from '../../../kit/rules.js';
import { halfGapOf, hubY, openingY, type Side, tipY } from './motion.js';
import {
  BIRD,
  COLLECTIBLE_RADIUS,
  FIELD,
  type Flight,
  type Gate,
  GROUND,
  PENCIL,
  PINWHEEL,
  PIPE,
} from './world.js';

/** Whether the bird's body, as a multiple `size` of what is drawn, touches a disc. */
function touchesDisc({ bird }: Flight, size: number, x: number, y: number, radius: number): boolean {
  return ovalTouchesBox(
    bird,
    (BIRD.width / 2) * size + radius,
    (BIRD.height / 2) * size + radius,
    x,
    y,
    x,
    y,
  );
}

/** Whether the bird hits a post that ends at `end`, and runs from there to `side` for `length`. */
function hitsPost(
  { bird, settings: { hitbox } }: Flight,
  left: number,
  width: number,
  end: number,
  side: Side,
  length = 2 * FIELD.height,
): boolean {
  const top = side < 0 ? end - length : end;
  const bottom = side < 0 ? end : end + length;
  const radiusX = (BIRD.width / 2) * hitbox;
  const radiusY = (BIRD.height / 2) * hitbox;
  return ovalTouchesBox(bird, radiusX, radiusY, left, top, left + width, bottom);
}

function hitsPipe(flight: Flight, gate: Gate, left: number, side: Side): boolean {
  const lip = openingY(flight, gate, flight.distance) + (side * flight.settings.gap) / 2;
  return (
    hitsPost(flight, left, PIPE.width, lip, side, PIPE.capHeight) ||
    hitsPost(flight, left + PIPE.inset, PIPE.width - 2 * PIPE.inset, lip, side)
  );
}

function hitsPinwheel(flight: Flight, gate: Gate, left: number, side: Side): boolean {
  const { radius, hitRadius, stickWidth } = PINWHEEL;
  const y = hubY(flight, gate, flight.distance, side);
  return (
    touchesDisc(flight, flight.settings.hitbox, left + radius, y, hitRadius) ||
    hitsPost(flight, left + radius - stickWidth / 2, stickWidth, y, side)
  );
}

function hitsPencils(flight: Flight, gate: Gate, left: number, side: Side): boolean {
  const { width, count, pointLength } = PENCIL;
  for (let pencil = 0; pencil < count; pencil++) {
    const x = left + pencil * width;
    if (!isBesideBird(x, width)) continue;
    const tip = tipY(flight, gate, flight.distance, side, pencil);
    if (hitsPost(flight, x + width / 2, 0, tip, side)) return true;
    if (hitsPost(flight, x, width, tip + side * pointLength, side)) return true;
  }
  return false;
}

const HIT_TESTS = { pipe: hitsPipe, pinwheels: hitsPinwheel, pencils: hitsPencils };

/** A quick test that allows for the largest `hitbox`. */
function isBesideBird(left: number, width: number): boolean {
  return left <= BIRD.x + BIRD.width && left + width >= BIRD.x - BIRD.width;
}

/** A quick test that settles most ticks of a flight. */
function isInOpening(flight: Flight, gate: Gate): boolean {
  const { bird, settings, distance } = flight;
  const offCentre = Math.abs(bird.y - openingY(flight, gate, distance));
  return offCentre + (BIRD.height / 2) * settings.hitbox < halfGapOf(flight, gate, distance);
}

export function crashed(flight: Flight): boolean {
  for (const gate of flight.gates) {
    const left = gate.x - flight.distance;
    if (!isBesideBird(left, gate.width) || isInOpening(flight, gate)) continue;
    const hits = HIT_TESTS[gate.kind];
    if (hits(flight, gate, left, -1) || hits(flight, gate, left, 1)) return true;
  }
  return flight.bird.y >= GROUND - BIRD.height / 2;
}

/** The bird collects with its whole drawn body, however small its `hitbox`. */
export function reaches(flight: Flight, collectible: Point): boolean {
  return touchesDisc(flight, 1, collectible.x - flight.distance, collectible.y, COLLECTIBLE_RADIUS);
}
