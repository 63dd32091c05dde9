import { cycle, melody, note, type Sound, tone, type Tune } from '../../kit/index.js';
import type { Power } from './rules/balance.js';
import type { Skill, TowerKind } from './rules/kinds.js';

export const SHOTS: Readonly<Record<TowerKind, Sound>> = {
  arrow: [tone('triangle', 880, 330, 0.06, 0.12)],
  cannon: [tone('sine', 170, 55, 0.16, 0.33)],
  frost: [tone('sine', 1700, 2500, 0.1, 0.06)],
  spark: [tone('sawtooth', 1500, 160, 0.09, 0.06)],
  venom: [tone('sine', 190, 520, 0.09, 0.15)],
  lance: [tone('triangle', 330, 110, 0.14, 0.2), tone('noise', 3000, 700, 0.1, 0.08)],
  blade: [tone('noise', 600, 4200, 0.2, 0.12)],
  sniper: [tone('noise', 7000, 400, 0.16, 0.22), tone('square', 240, 70, 0.07, 0.08)],
  prism: [tone('sine', 440, 460, 0.24, 0.06)],
};

export const BOOM = [tone('noise', 1100, 70, 0.3, 0.22)];
export const CRASH = [tone('noise', 1800, 50, 0.7, 0.4), tone('sine', 110, 35, 0.5, 0.3)];
export const POP = [tone('sine', 420, 900, 0.07, 0.18)];
export const BUILD = [tone('noise', 900, 200, 0.08, 0.25), ...melody('triangle', [0, 7], 0.07, 0.14, 0.22)];
export const UPGRADE = melody('triangle', [7, 12, 16, 19], 0.06, 0.16, 0.2);
export const COINS = melody('square', [23, 28, 31], 0.06, 0.14, 0.06);
export const GLINT = melody('sine', [31, 36], 0.08, 0.2, 0.08);
export const LEAK = [tone('sawtooth', 220, 80, 0.35, 0.16), ...BOOM];
export const HORN = melody('sawtooth', [-5, -5, 2], 0.13, 0.26, 0.09);
export const CLEARED = melody('triangle', [12, 16, 19], 0.09, 0.22, 0.15);
export const TICK = [tone('triangle', 700, 700, 0.04, 0.1)];
export const REFUSED = melody('square', [-12, -15], 0.08, 0.09, 0.07);

const SHIMMER = melody('sine', [28, 24, 19, 16], 0.04, 0.14, 0.08);

export const POWERS: Partial<Record<Power['name'], Sound>> = {
  summon: [tone('triangle', 150, 600, 0.25, 0.1)],
  heal: melody('sine', [19, 24], 0.07, 0.15, 0.05),
  freeze: SHIMMER,
  shoot: [tone('square', 900, 250, 0.1, 0.04)],
  bomb: melody('square', [19, 13, 19, 13], 0.14, 0.13, 0.07),
};

export const SKILL_SOUNDS: Readonly<Record<Skill, Sound>> = { meteor: CRASH, stun: SHIMMER, gift: COINS };

const ROOTS = [0, 0, -3, -3, -7, -5, 0, -5];
/** Two phrases of a moulded march, a letter for each beat: `a` is middle C, and a dot is a rest. */
const MARCH = 'h.e.h.m.l.m.o.h.j.e.j.m.l.j.e...f.j.m.j.h.l.o.l.m.q.m.h.o.l.h...';

/** The same march in any key, hurried for a boss. */
export function march(key: number, urgent: boolean): Tune {
  return {
    beatLength: urgent ? 0.17 : 0.24,
    soundAt(beat) {
      const root = key + cycle(ROOTS, beat >> 3) - 12;
      const pitch = MARCH.charCodeAt(beat % MARCH.length) - 'a'.charCodeAt(0);
      const sound =
        beat % 2
          ? [tone('noise', 6000, 3000, 0.03, 0.03)]
          : [note('triangle', root + (beat % 4 ? 7 : 0), 0.3, 0.17)];
      // Every third time round, the tune rests and the bass goes on alone.
      if (pitch >= 0 && (beat >> 6) % 3 < 2) sound.push(note('sine', key + pitch, 0.42, 0.12));
      return sound;
    },
  };
}
