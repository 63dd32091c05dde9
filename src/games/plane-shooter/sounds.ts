import { melody, type Sound, tone } from '../../kit/index.js';
import type { Battle, Happening } from './rules/world.js';
import { bulkOf } from './view/bulk.js';

function blast(length: number, gain: number, delay = 0): Sound {
  return [tone('noise', 2600, 70, length, gain, delay), tone('sine', 150, 32, length, gain, delay)];
}

export const sounds = {
  /** A volley of the fan. */
  fire: [tone('triangle', 1250, 380, 0.07, 0.045)],
  /** A bolt of the rail gun. */
  rail: [tone('sawtooth', 1900, 140, 0.13, 0.035), tone('sine', 170, 70, 0.09, 0.07)],
  /** A volley of seekers. */
  seeker: [tone('noise', 900, 3400, 0.16, 0.04), tone('sine', 330, 660, 0.12, 0.035)],
  /** A missile hits. */
  hit: [tone('noise', 5200, 1800, 0.035, 0.04)],
  /** A small enemy is shot down. */
  kill: [tone('noise', 3200, 200, 0.2, 0.22), tone('triangle', 300, 70, 0.14, 0.16)],
  /** A large enemy is shot down. */
  'large-kill': blast(0.5, 0.3),
  /** A boss is shot down. */
  'boss-kill': [0, 0.35, 0.7, 1.05].flatMap((delay) => blast(0.4, 0.25, delay)).concat(blast(1.8, 0.42, 1.5)),
  /** An enemy fires. */
  shot: [tone('sine', 520, 260, 0.1, 0.07)],
  /** A bullet just misses the ship. */
  graze: [tone('sine', 2300, 3100, 0.05, 0.06)],
  /** A boss is about to attack. */
  warn: [tone('triangle', 180, 720, 0.7, 0.16)],
  /** A beam begins to burn. */
  beam: [tone('sawtooth', 130, 90, 0.9, 0.13), tone('noise', 4000, 600, 0.8, 0.12)],
  /** A boss loses a third of its health. */
  phase: blast(0.8, 0.36),
  /** The ship is lost. */
  crash: [...blast(1.1, 0.38), tone('sawtooth', 620, 50, 0.8, 0.12)],
  /** The next ship arrives. */
  return: [tone('sine', 260, 1040, 0.35, 0.16)],
  /** A bomb goes off. */
  bomb: blast(1.4, 0.42),
  /** A weapon is picked up. */
  weapon: melody('square', [9, 12, 16, 21], 0.05, 0.15, 0.09),
  /** Faster fire is picked up. */
  rapid: melody('square', [16, 21, 16, 21, 28], 0.04, 0.1, 0.08),
  /** A shield is picked up. */
  shield: melody('sine', [4, 11, 16, 23], 0.07, 0.5, 0.17),
  /** The ship gains a bomb. */
  stow: melody('triangle', [-3, 4, 9, 9], 0.07, 0.16, 0.2),
  /** A gem is collected. */
  gem: melody('sine', [28, 35], 0.035, 0.12, 0.07),
  /** The multiplier rises. */
  combo: melody('square', [19, 24], 0.06, 0.14, 0.06),
  /** A bonus is paid. */
  bonus: melody('sine', [24, 28, 33], 0.05, 0.2, 0.1),
  /** A stage begins. */
  stage: [tone('noise', 3600, 200, 1, 0.2)],
  /** A stage's set piece begins. */
  'set-piece': melody('sawtooth', [-3, -3, 4, 2, 9], 0.13, 0.3, 0.1),
  /** A boss is coming. */
  alarm: [0, 0.7, 1.4].map((delay) => tone('sawtooth', 310, 470, 0.65, 0.17, delay)),
  /** A stage is cleared. */
  clear: melody('triangle', [9, 13, 16, 21, 16, 21, 25], 0.12, 0.4, 0.2),
};

const VOLLEYS = { fan: sounds.fire, rail: sounds.rail, seeker: sounds.seeker };
const KILLS = { small: sounds.kill, large: sounds['large-kill'], boss: sounds['boss-kill'] };

export function soundOf(happening: Happening, { ship, balance }: Battle): Sound | undefined {
  switch (happening.kind) {
    case 'fire':
      return VOLLEYS[ship.weapon.name];
    case 'pickup': {
      const { name } = happening;
      if (name === 'bomb') return balance.bombs && sounds.stow;
      return sounds[name === 'rapid' || name === 'shield' ? name : 'weapon'];
    }
    case 'kill':
      return KILLS[bulkOf(happening.breed)];
    case 'score':
      return happening.bonus ? sounds.bonus : undefined;
    case 'fizzle':
      return undefined;
    default:
      return sounds[happening.kind];
  }
}
