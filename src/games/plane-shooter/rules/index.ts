import { countOf, Pool, Random, type Rules, toTicks } from '../../../kit/rules.js';
import { pressAttack } from './attacks.js';
import { firstEdition } from './balance.js';
import { advanceCampaign } from './campaign.js';
import { burnBeams, flyBullets, flyMissiles, ram } from './collisions.js';
import { type CommandName, commands } from './commands.js';
import { Grid } from './grid.js';
import { flyEnemy } from './movement.js';
import { collectPickups } from './powers.js';
import { drainCombo } from './scoring.js';
import { settings } from './settings.js';
import { flyShip } from './ship.js';
import { type Battle, type Beam, type Bullet, type Enemy, FIELD, type Pickup, type Shot } from './world.js';

function step(battle: Battle): void {
  const { enemies } = battle;
  flyShip(battle);
  enemies.keep((enemy) => flyEnemy(battle, enemy));
  flyMissiles(battle);
  for (const enemy of enemies.live) {
    ram(battle, enemy);
    if (enemy.health > 0) pressAttack(battle, enemy);
  }
  flyBullets(battle);
  collectPickups(battle);
  burnBeams(battle);
  enemies.keep((enemy) => enemy.health > 0);
  drainCombo(battle);
  if (!battle.outcome) advanceCampaign(battle);
}

export const rules: Rules<Battle, CommandName> = {
  game: 'plane-shooter',
  settings,
  editions: [{ balance: firstEdition, laterSettings: { timeLimit: 0 } }, { balance: firstEdition }],
  commands,
  begin: (blank) => ({
    ...blank,
    helm: { thrustX: 0, thrustY: 0, turn: 0, aim: undefined, trigger: false },
    ship: {
      x: FIELD.width / 2,
      y: blank.balance.ship.startY,
      stepX: 0,
      stepY: 0,
      heading: 0,
      fan: blank.settings.fireLevel,
      rapid: 0,
      reload: 0,
      shield: toTicks(blank.balance.ship.arrivalShield),
      away: 0,
    },
    missiles: new Pool<Shot>(() => ({ x: 0, y: 0, stepX: 0, stepY: 0, direction: 0 })),
    bullets: new Pool<Bullet>(() => ({
      x: 0,
      y: 0,
      stepX: 0,
      stepY: 0,
      direction: 0,
      name: 'pellet',
      grazed: false,
    })),
    pickups: new Pool<Pickup>(() => ({ x: 0, y: 0, stepX: 0, stepY: 0, name: 'fan' })),
    beams: new Pool<Beam>(() => ({
      x: 0,
      y: 0,
      owner: undefined,
      direction: 0,
      sweep: 0,
      clock: 0,
      life: 0,
    })),
    enemies: new Pool<Enemy>(() => ({
      x: 0,
      y: 0,
      stepX: 0,
      stepY: 0,
      breed: blank.balance.enemies.scout,
      squad: undefined,
      homeX: 0,
      side: 0,
      age: 0,
      direction: 0,
      health: 0,
      fullHealth: 0,
      worth: 0,
      phase: 0,
      attacks: 0,
      clock: 0,
    })),
    targets: new Grid<Enemy>(FIELD),
    luck: new Random(`${blank.seed} luck`),
    boss: undefined,
    act: 'opening',
    countdown: toTicks(blank.balance.pacing.opening),
    wave: 0,
    strayCountdown: toTicks(blank.balance.pacing.strayEvery),
    lives: countOf(blank.settings.lives),
    flawless: true,
    chain: 0,
    comboLeft: 0,
    bestMultiplier: 1,
    kills: 0,
    grazes: 0,
    drops: 0,
  }),
  step,
  stats: ({ level, kills, bestMultiplier, grazes }) => ({
    stage: level,
    kills,
    combo: bestMultiplier,
    grazes,
  }),
  seedMatters: ({ invincible }) => !invincible,
  work: ({ enemies, missiles, bullets }) => enemies.live.length + missiles.live.length + bullets.live.length,
};
