import {
  art,
  type Art,
  glow,
  line,
  type Pen,
  Random,
  ring,
  shape,
  starPath,
  TURN,
} from '../../../kit/index.js';
import { AMBER, CORAL, CYAN, GOLD, type Livery, PINK, WHITE } from './palette.js';

export const BLAST_VARIANTS = 14;

/** Art that plays once. `paint` gets the share of its time that has passed, and a radius that bursts out. */
function burst(size: number, paint: (pen: Pen, age: number, reach: number) => void, role?: string): Art {
  const paintVariant = (pen: Pen, variant: number): void => {
    const age = (variant + 1) / (BLAST_VARIANTS + 1);
    paint(pen, age, (size / 2) * (1 - (1 - age) ** 3));
  };
  return art(size, size, paintVariant, { role });
}

function fireball(size: number): Art {
  const paint = (pen: Pen, age: number, reach: number): void => {
    const random = new Random(String(size));
    const heat = [WHITE, GOLD.pale, GOLD.neon, AMBER.neon, CORAL.neon, CORAL.deep, PINK.deep];
    const [core = WHITE, middle = WHITE, rim = WHITE] = heat.slice(Math.floor(age * 5));
    pen.globalCompositeOperation = 'lighter';
    pen.globalAlpha = Math.min(1, 1.7 * (1 - age));
    for (let puff = 0; puff < 11; puff++) {
      const angle = (TURN * (puff + random.next())) / 11;
      const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      const out = random.between(0.25, 0.62);
      const radius = reach * random.between(0.26, 0.38) * (1.15 - age * age);
      glow(pen, x * out, y * out, radius, core, `${middle}cc`, `${rim}88`, `${rim}00`);
      const tip = random.between(0.75, 0.98);
      const tail = tip - 0.3 * (1 - age);
      line(pen, GOLD.pale, 1.4 * (1 - age), `M${x * tail} ${y * tail}L${x * tip} ${y * tip}`);
    }
    pen.globalAlpha = Math.max(0, 1 - 4 * age * age);
    glow(pen, 0, 0, size * 0.4, WHITE, WHITE, `${AMBER.neon}aa`, `${CORAL.neon}33`, `${CORAL.neon}00`);
  };
  return burst(size, paint, 'explosion');
}

export const EMBER = fireball(36);
export const SMALL_FIREBALL = fireball(80);
export const LARGE_FIREBALL = fireball(140);

export const SHOCK_RING = burst(120, (pen, age, reach) => {
  pen.globalAlpha = 1 - age;
  glow(pen, 0, 0, reach - 1, '#8cf0', '#8cf0', '#8cf0', '#8cf0', '#8cf6');
  ring(pen, WHITE, 2.5 * (1 - age), 0, 0, reach - 1);
});

/** Light that gathers on a gun before it fires. */
export const CHARGE = burst(56, (pen, age) => {
  pen.globalAlpha = Math.min(1, 2 * age);
  ring(pen, PINK.pale, 1.5, 0, 0, 3 + 23 * (1 - age));
  glow(pen, 0, 0, 5 + 11 * age, WHITE, `${PINK.neon}cc`, `${PINK.neon}00`);
});

function glint({ pale, neon }: Livery, size: number): Art {
  return burst(size, (pen, age) => {
    const radius = (size / 2) * (1 - age);
    glow(pen, 0, 0, radius, `${neon}cc`, `${neon}00`);
    shape(pen, pale, starPath(4, radius, radius / 5));
  });
}

export const HIT_GLINT = glint(CYAN, 24);
export const GOLD_GLINT = glint(GOLD, 20);

export const VAPOUR = burst(18, (pen, age) => {
  pen.globalAlpha = 0.5 * (1 - age);
  glow(pen, 0, 0, 9 - 5 * age, CYAN.neon, `${CYAN.deep}00`);
});

const shards = new Map<Livery, Art>();

/** A piece of a craft in this livery. */
export function shard(livery: Livery): Art {
  const paint = (pen: Pen): void => {
    const path = 'M-4-2L4-1-1 3Z';
    shape(pen, livery.neon, path);
    line(pen, livery.pale, 0.7, path);
  };
  const made = shards.get(livery) ?? art(10, 8, paint, { angles: 12 });
  shards.set(livery, made);
  return made;
}
