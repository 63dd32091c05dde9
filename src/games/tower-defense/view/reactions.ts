// What each happening looks like.

import type { Point } from '../../../kit/index.js';
import { bubble, goldDigits, meteor, redDigits } from '../art/marks.js';
import {
  blast,
  flurry,
  fumes,
  healing,
  puff,
  riches,
  shockwave,
  smoke,
  spell,
  splinters,
  stars,
} from '../art/missiles.js';
import { COLOURS } from '../art/heads.js';
import { FLAME, ICE, RED } from '../art/materials.js';
import type { Power } from '../rules/balance.js';
import { centreOf } from '../rules/grid.js';
import type { Skill } from '../rules/kinds.js';
import type { Enemy, Happening, Tower } from '../rules/world.js';
import type { Effects } from './effects.js';
import { bodyOf, type Scene } from './scene.js';
import { muzzleOf } from './towers.js';

function showFire(scene: Scene, effects: Effects, tower: Tower, enemy: Enemy): void {
  const { kind, attack } = tower.design;
  const muzzle = muzzleOf(scene, tower);
  if (attack === 'shell') effects.spray(smoke, muzzle);
  if (attack === 'pulse' && enemy === tower.targets[0])
    effects.spread(shockwave, scene.layout.toField(tower), 2 * tower.range);
  if (attack !== 'strike') return;
  const body = bodyOf(scene, enemy);
  const fromSky = tower.level.speciality === 'thunder';
  const from = fromSky ? { x: body.x + 20, y: body.y - 220 } : muzzle;
  effects.ray(kind === 'spark' ? COLOURS.spark : RED, from, body, kind === 'spark' ? 9 : 0);
  effects.spray(splinters(kind), body, fromSky ? 10 : 2);
}

function showPower(effects: Effects, { name, reach = 0 }: Power, from: Point, at: Point): void {
  if (name === 'summon') effects.spray(spell, from);
  if (name === 'blink') for (const place of [from, at]) effects.spray(spell, place);
  if (name === 'burrow') effects.spray(splinters('quake'), from, 8);
  if (name === 'shield') effects.spread(bubble, from, 2 * reach);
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
  effects.spray(boss ? blast : enemy.breed.kind === 'mite' ? smoke : puff, body);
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
    case 'income':
      showGold(effects, happening.gold, layout.toField(happening.tower));
      break;
    case 'rock': {
      const at = layout.toField(happening.at);
      effects.fall(meteor, at, () => effects.spray(blast, at));
      break;
    }
    case 'fire':
      showFire(scene, effects, happening.tower, happening.enemy);
      break;
    case 'hit': {
      const { design, level } = happening.tower;
      const body = bodyOf(scene, happening.enemy);
      if (level.blast) effects.spray(level.poison ? fumes : blast, body);
      else effects.spray(splinters(design.kind), body, 2);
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
