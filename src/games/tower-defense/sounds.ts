import { cycle, melody, note, type Sound, tone, type Tune } from '../../kit/index.js';
import type { Skill, TowerKind } from './rules/kinds.js';
import { heatOf } from './rules/towers.js';
import type { Happening, Siege } from './rules/world.js';

/** A tower's name stands for its shot. That of one which never fires is heard as it is built or pays. */
export const sounds = {
  arrow: [tone('triangle', 880, 330, 0.06, 0.12)],
  cannon: [tone('sine', 170, 55, 0.16, 0.33)],
  frost: [tone('sine', 1700, 2500, 0.1, 0.06)],
  spark: [tone('sawtooth', 1500, 160, 0.09, 0.06)],
  venom: [tone('sine', 190, 520, 0.09, 0.15)],
  lance: [tone('triangle', 330, 110, 0.14, 0.2), tone('noise', 3000, 700, 0.1, 0.08)],
  blade: [tone('noise', 600, 4200, 0.2, 0.12)],
  sniper: [tone('noise', 7000, 400, 0.16, 0.22), tone('square', 240, 70, 0.07, 0.08)],
  prism: [tone('sine', 440, 460, 0.24, 0.06)],
  quake: [tone('sine', 95, 38, 0.22, 0.35), tone('noise', 500, 90, 0.14, 0.12)],
  drum: melody('sine', [-17, -17, -12, -17, -12], 0.08, 0.12, 0.4),
  mint: melody('triangle', [28, 35], 0.05, 0.16, 0.08),
  blast: [tone('noise', 1100, 70, 0.3, 0.22)],
  kill: [tone('sine', 420, 900, 0.07, 0.18)],
  boss: [tone('noise', 1800, 50, 0.9, 0.4), tone('sine', 130, 30, 0.8, 0.3)],
  build: [tone('noise', 900, 200, 0.08, 0.25), ...melody('triangle', [0, 7], 0.07, 0.14, 0.22)],
  upgrade: melody('triangle', [7, 12, 16, 19], 0.06, 0.16, 0.2),
  specialise: melody('triangle', [7, 12, 16, 19, 24, 19, 24, 28], 0.06, 0.22, 0.2),
  sell: melody('square', [31, 28, 23], 0.06, 0.14, 0.06),
  wreck: [tone('noise', 1800, 50, 0.7, 0.4), tone('sine', 110, 35, 0.5, 0.3)],
  leak: [tone('sawtooth', 220, 80, 0.35, 0.16), tone('noise', 1100, 70, 0.3, 0.22)],
  wave: melody('sawtooth', [-5, -5, 2], 0.13, 0.26, 0.09),
  cleared: melody('triangle', [12, 16, 19], 0.09, 0.22, 0.15),
  coin: melody('sine', [31, 36], 0.08, 0.2, 0.08),
  collect: melody('square', [23, 28, 31], 0.06, 0.14, 0.06),
  select: [tone('triangle', 700, 700, 0.04, 0.1)],
  refuse: melody('square', [-12, -15], 0.08, 0.09, 0.07),
  summon: [tone('triangle', 150, 600, 0.25, 0.1)],
  heal: melody('sine', [19, 24], 0.07, 0.15, 0.05),
  freeze: melody('sine', [28, 24, 19, 16], 0.04, 0.14, 0.08),
  shoot: [tone('square', 900, 250, 0.1, 0.04)],
  bomb: melody('square', [19, 13, 19, 13], 0.14, 0.13, 0.07),
  burrow: [tone('noise', 700, 150, 0.25, 0.1)],
  shield: [tone('sine', 300, 760, 0.22, 0.08)],
  blink: [tone('sine', 500, 2200, 0.08, 0.06)],
  meteor: [tone('noise', 2600, 50, 0.8, 0.4), tone('sine', 600, 35, 0.5, 0.25)],
  stun: melody('sine', [24, 19, 24, 19, 16], 0.05, 0.16, 0.1),
  gift: melody('square', [19, 23, 28, 31, 35], 0.05, 0.14, 0.06),
  rain: [tone('noise', 5000, 2500, 2, 0.1)],
  sandstorm: [tone('noise', 400, 1900, 2, 0.18)],
  snowfall: melody('sine', [31, 28, 26, 24, 19], 0.16, 0.5, 0.07),
  eruption: [tone('noise', 300, 50, 2, 0.45)],
} satisfies Record<TowerKind | Skill, Sound> & Record<string, Sound>;

export function soundOf(happening: Happening): Sound | undefined {
  switch (happening.kind) {
    case 'fire':
      return happening.enemy === happening.tower.targets[0] ? sounds[happening.tower.design.kind] : undefined;
    case 'hit':
      return happening.tower.level.blast ? sounds.blast : undefined;
    case 'victory':
      return undefined;
    case 'rock':
      return sounds.blast;
    case 'income':
      return sounds.mint;
    case 'build':
      return happening.tower.level.haste ? sounds.drum : sounds.build;
    case 'upgrade':
      return happening.tower.level.speciality ? sounds.specialise : sounds.upgrade;
    case 'kill':
      return happening.enemy.breed.boss ? sounds.boss : sounds.kill;
    case 'power':
      return happening.power.name === 'mend' ? undefined : sounds[happening.power.name];
    case 'skill':
      return sounds[happening.skill];
    case 'weather':
      return sounds[happening.weather.kind];
    default:
      return sounds[happening.kind];
  }
}

/** Bigger towers sound deeper, a beam rises as it builds up, and no two kills sound quite alike. */
export function pitchOf(siege: Siege, happening: Happening): number {
  if (happening.kind === 'kill') return 0.85 + 0.3 * Math.random();
  if (happening.kind !== 'fire') return 1;
  const { tower } = happening;
  return tower.design.attack === 'beam' ? 1 + heatOf(siege, tower) : 1 - tower.rank / 12;
}

const ROOTS = [0, 0, -3, -3, -7, -5, 0, -5];
/** Two phrases of a march, a letter for each beat: `a` is middle C, and a dot is a rest. */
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
