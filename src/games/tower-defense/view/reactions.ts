// What each happening looks and sounds like.

import type { Point, Sound } from '../../../kit/index.js';
import { goldDigits, meteor, redDigits } from '../art/marks.js';
import { blast, flurry, healing, puff, riches, smoke, spell, splinters, stars } from '../art/missiles.js';
import { COLOURS } from '../art/towers.js';
import { FLAME, ICE, RED } from '../art/materials.js';
import type { Power } from '../rules/balance.js';
import { centreOf } from '../rules/grid.js';
import type { Skill } from '../rules/kinds.js';
import { heatOf } from '../rules/towers.js';
import type { Enemy, Happening, Siege, Tower } from '../rules/world.js';
import * as sounds from '../sounds.js';
import type { SiegeContext } from '../context.js';
import type { Effects } from './effects.js';
import { bodyOf, type Scene } from './scene.js';
import { muzzleOf } from './towers.js';

const PLAIN_SOUNDS: Partial<Record<Happening['kind'], Sound>> = {
  build: sounds.BUILD,
  upgrade: sounds.UPGRADE,
  sell: sounds.COINS,
  wreck: sounds.CRASH,
  leak: sounds.LEAK,
  wave: sounds.HORN,
  cleared: sounds.CLEARED,
  coin: sounds.GLINT,
  collect: sounds.COINS,
};

function soundOf(happening: Happening): Sound | undefined {
  if (happening.kind === 'fire') return sounds.SHOTS[happening.tower.kind];
  if (happening.kind === 'hit') return happening.tower.level.blast ? sounds.BOOM : undefined;
  if (happening.kind === 'kill') return happening.enemy.breed.boss ? sounds.CRASH : sounds.POP;
  if (happening.kind === 'power') return sounds.POWERS[happening.power.name];
  if (happening.kind === 'skill') return sounds.SKILL_SOUNDS[happening.skill];
  return PLAIN_SOUNDS[happening.kind];
}

/** Bigger towers sound deeper, a beam rises as it builds up, and no two kills sound quite alike. */
function pitchOf(siege: Siege, happening: Happening): number {
  if (happening.kind === 'kill') return 0.85 + 0.3 * Math.random();
  if (happening.kind !== 'fire') return 1;
  const { tower } = happening;
  return tower.design.attack === 'beam' ? 1 + heatOf(siege, tower) : 1 - tower.rank / 12;
}

export function playHappening(context: SiegeContext, happening: Happening): void {
  const sound = soundOf(happening);
  if (sound) context.play(sound, pitchOf(context.world, happening));
}

function showFire(scene: Scene, effects: Effects, tower: Tower, enemy: Enemy): void {
  const { kind, design } = tower;
  const muzzle = muzzleOf(scene, tower);
  if (design.attack === 'shell') effects.spray(smoke, muzzle);
  if (design.attack !== 'strike') return;
  const body = bodyOf(scene, enemy);
  effects.ray(kind === 'spark' ? COLOURS.spark : RED, muzzle, body, kind === 'spark' ? 9 : 0);
  effects.spray(splinters(kind), body, 2);
}

function showPower(effects: Effects, { name }: Power, from: Point, at: Point): void {
  if (name === 'summon') effects.spray(spell, from);
  if (name === 'heal' || name === 'mend') effects.spray(healing, from, name === 'heal' ? 7 : 1);
  if (name === 'freeze' || name === 'shoot') {
    effects.ray(name === 'freeze' ? ICE : FLAME, from, at, 3);
    effects.spray(name === 'freeze' ? flurry : splinters('cannon'), at, 6);
  }
}

function showGold(effects: Effects, gold: number, at: Point): void {
  effects.spray(riches, at, 7);
  effects.number(goldDigits, gold, at);
}

function showSkill(scene: Scene, effects: Effects, skill: Skill): void {
  scene.painter.shake(skill === 'meteor' ? 7 : 3);
  for (const enemy of scene.siege.enemies) {
    const body = bodyOf(scene, enemy);
    if (skill === 'meteor') effects.fall(meteor, body, () => effects.spray(blast, body));
    else effects.spray(puff, body);
  }
}

function showKill(scene: Scene, effects: Effects, enemy: Enemy): void {
  const { boss, bounty } = enemy.breed;
  const body = bodyOf(scene, enemy);
  effects.spray(boss ? blast : enemy.kind === 'mite' ? smoke : puff, body);
  effects.number(goldDigits, bounty, body);
  if (!boss) return;
  scene.painter.shake(8);
  effects.spray(stars, body, 16);
}

function showLeak({ painter, siege }: Scene, effects: Effects, enemy: Enemy, castle: Point): void {
  effects.spray(siege.lives ? puff : blast, castle);
  if (siege.settings.invincible) return;
  painter.shake(5);
  effects.number(redDigits, -enemy.breed.bite, { x: castle.x, y: castle.y - 20 });
}

export function showHappening(scene: Scene, effects: Effects, happening: Happening): void {
  const { painter, layout, siege } = scene;
  const castle = layout.toField(centreOf(siege.board.base));
  const aboveCastle = { x: castle.x, y: castle.y - 40 };
  switch (happening.kind) {
    case 'build':
    case 'upgrade':
      effects.spray(puff, layout.toField(happening.tower));
      effects.spray(stars, layout.toField(happening.tower), 3 + 3 * happening.tower.rank);
      break;
    case 'sell':
    case 'wreck':
      if (happening.kind === 'wreck') painter.shake(6);
      effects.spray(happening.kind === 'wreck' ? blast : puff, layout.toField(happening.tower));
      showGold(effects, happening.gold, layout.toField(happening.tower));
      break;
    case 'fire':
      showFire(scene, effects, happening.tower, happening.enemy);
      break;
    case 'hit': {
      const { kind, level } = happening.tower;
      effects.spray(
        level.blast ? blast : splinters(kind),
        bodyOf(scene, happening.enemy),
        level.blast ? 1 : 2,
      );
      break;
    }
    case 'kill':
      showKill(scene, effects, happening.enemy);
      break;
    case 'leak':
      showLeak(scene, effects, happening.enemy, castle);
      break;
    case 'power':
      showPower(effects, happening.power, bodyOf(scene, happening.enemy), layout.toField(happening.at));
      break;
    case 'wave':
    case 'cleared':
      if (happening.gold) showGold(effects, happening.gold, aboveCastle);
      break;
    case 'collect':
      showGold(effects, happening.gold, layout.toField(centreOf(happening.coin)));
      break;
    case 'skill':
      if (happening.skill === 'gift') showGold(effects, siege.balance.skills.gift.strength, aboveCastle);
      else showSkill(scene, effects, happening.skill);
  }
}
