import { toTicks } from '../../../kit/rules.js';
import { hurt } from './enemies.js';
import { type Skill, SKILLS } from './kinds.js';
import { growthOf } from './waves.js';
import { earn, type Siege } from './world.js';

const EFFECTS: Readonly<Record<Skill, (siege: Siege, strength: number) => void>> = {
  meteor(siege, strength) {
    const damage = strength * growthOf(siege);
    // It spares the brood that it sets free.
    for (const enemy of [...siege.enemies]) hurt(siege, enemy, damage, 'pure');
  },
  stun({ enemies, tick }, seconds) {
    for (const enemy of enemies) {
      enemy.stunnedUntil = tick + toTicks(seconds);
      // It also puts out a bomber's fuse for good.
      enemy.victim = undefined;
    }
  },
  gift: earn,
};

/** Skills wait for the first wave, and are never wasted on an empty board. */
export function canCast(siege: Siege, skill: Skill): boolean {
  if (!siege.wave || siege.tick < siege.skillReadyAt[skill]) return false;
  return skill === 'gift' || siege.enemies.some((enemy) => !enemy.gone);
}

export function cast(siege: Siege, skillIndex: number): boolean {
  const skill = SKILLS[skillIndex];
  if (!skill || !canCast(siege, skill)) return false;
  const { cooldown, strength } = siege.balance.skills[skill];
  siege.skillReadyAt[skill] = siege.tick + toTicks(cooldown);
  siege.happenings.push({ kind: 'skill', skill });
  EFFECTS[skill](siege, strength);
  return true;
}
