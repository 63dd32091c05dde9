import { nearest } from '../../kit/index.js';
import type { BattleContext } from './context.js';
import { isFragment } from './fragments.js';
import { isLastStage, planOf, stageBonus } from './rules/campaign.js';
import { breedOf } from './rules/spawning.js';
import type { Happening } from './rules/world.js';

/** Words over the field. A `banner` stands above the fight, and a `note` is a small one below it. */
export interface Notice {
  readonly style: 'news' | 'banner' | 'alarm' | 'note';
  readonly heading?: string;
  readonly text: string;
}

/** The words for a happening, if it deserves any. */
export function noticeOf(happening: Happening, context: BattleContext): Notice | undefined {
  const { world } = context;
  const { level } = world;
  switch (happening.kind) {
    case 'stage':
      return {
        style: 'news',
        heading: context.text('stageNumber', { level }),
        text: context.text(`stage${1 + ((level - 1) % world.balance.stages.length)}`),
      };
    case 'set-piece': {
      const { setPiece } = planOf(world);
      if (!setPiece) return undefined;
      const { name, head = name } = breedOf(world, nearest(setPiece.waves, 0)[0]);
      const text = isFragment(head) ? '' : context.text(`${head}About`);
      return { style: 'banner', heading: context.text(setPiece.name), text };
    }
    case 'alarm': {
      const { boss } = planOf(world);
      return boss && { style: 'alarm', heading: context.text('alarm'), text: context.text(boss) };
    }
    case 'clear': {
      const bonus = context.text(world.flawless ? 'flawless' : 'bonus', { points: stageBonus(world) });
      const text =
        planOf(world).boss && world.lives < Infinity && !isLastStage(world)
          ? `${bonus} \u00b7 ${context.text('life')}`
          : bonus;
      return { style: 'news', heading: context.text('cleared'), text };
    }
    case 'pickup':
      return happening.used ? { style: 'note', text: context.text(happening.name) } : undefined;
    default:
      return undefined;
  }
}
