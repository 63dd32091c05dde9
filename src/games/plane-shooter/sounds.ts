import { melody, type Sound, tone } from '../../kit/index.js';
import type { PickupName } from './rules/content.js';
import type { Happening } from './rules/world.js';
import { bulkOf } from './view/bulk.js';

function blast(length: number, gain: number, delay = 0): Sound {
  return [tone('noise', 2600, 70, length, gain, delay), tone('sine', 150, 32, length, gain, delay)];
}

const BY_KIND: Readonly<Partial<Record<Happening['kind'], Sound>>> = {
  fire: [tone('triangle', 1250, 380, 0.07, 0.045)],
  hit: [tone('noise', 5200, 1800, 0.035, 0.04)],
  shot: [tone('sine', 520, 260, 0.1, 0.07)],
  graze: [tone('sine', 2300, 3100, 0.05, 0.06)],
  warn: [tone('triangle', 180, 720, 0.7, 0.16)],
  beam: [tone('sawtooth', 130, 90, 0.9, 0.13), tone('noise', 4000, 600, 0.8, 0.12)],
  phase: blast(0.8, 0.36),
  crash: [...blast(1.1, 0.38), tone('sawtooth', 620, 50, 0.8, 0.12)],
  return: [tone('sine', 260, 1040, 0.35, 0.16)],
  combo: melody('square', [19, 24], 0.06, 0.14, 0.06),
  alarm: [0, 0.7, 1.4].map((delay) => tone('sawtooth', 310, 470, 0.65, 0.17, delay)),
  clear: melody('triangle', [9, 13, 16, 21, 16, 21, 25], 0.12, 0.4, 0.2),
  stage: [tone('noise', 3600, 200, 1, 0.2)],
};

const PICKUPS: Readonly<Record<PickupName, Sound>> = {
  fan: melody('square', [9, 12, 16, 21], 0.05, 0.15, 0.09),
  rapid: melody('square', [16, 21, 16, 21, 28], 0.04, 0.1, 0.08),
  shield: melody('sine', [4, 11, 16, 23], 0.07, 0.5, 0.17),
  bomb: blast(1.4, 0.42),
};

const SMALL_KILL: Sound = [tone('noise', 3200, 200, 0.2, 0.22), tone('triangle', 300, 70, 0.14, 0.16)];
const LARGE_KILL = blast(0.5, 0.3);
const BOSS_KILL = [0, 0.35, 0.7, 1.05]
  .flatMap((delay) => blast(0.4, 0.25, delay))
  .concat(blast(1.8, 0.42, 1.5));
const BONUS = melody('sine', [24, 28, 33], 0.05, 0.2, 0.1);

export function soundOf(happening: Happening): Sound | undefined {
  switch (happening.kind) {
    case 'pickup':
      return PICKUPS[happening.name];
    case 'kill':
      return { small: SMALL_KILL, large: LARGE_KILL, boss: BOSS_KILL }[bulkOf(happening.breed)];
    case 'score':
      return happening.bonus ? BONUS : undefined;
    default:
      return BY_KIND[happening.kind];
  }
}
