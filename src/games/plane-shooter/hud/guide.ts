import { artIcon, type GuideEntry, type GuideKey, guidePanel, type Panel } from '../../../kit/index.js';
import { CRAFT } from '../art/enemies.js';
import { GEM, PICKUPS } from '../art/items.js';
import type { BattleContext, BattleNames } from '../context.js';
import { isFragment } from '../fragments.js';
import type { PickupName } from '../rules/content.js';
import { bulkOf } from '../view/bulk.js';

type Entry = GuideEntry<GuideKey<BattleNames['text']>>;

export function guide(context: BattleContext): Panel<BattleNames['text']> {
  const { painter, text } = context;
  const pickup = (key: PickupName): Entry => ({ key, picture: artIcon(painter, PICKUPS[key]) });
  const foes = (bosses: boolean): Entry[] =>
    Object.entries(context.world.balance.roster)
      .filter(([kind, breed]) => kind === breed.name && bosses === (bulkOf(breed) === 'boss'))
      .flatMap(([, { name, points }]) =>
        isFragment(name)
          ? []
          : { key: name, picture: artIcon(painter, CRAFT[name]), detail: text('points', { points }) },
      );
  return guidePanel(
    context,
    () => {
      const { arsenal, gems } = context.world.balance;
      const gem: Entry[] = gems
        ? [{ key: 'gem', picture: artIcon(painter, GEM), detail: text('points', { points: gems.points }) }]
        : [];
      return {
        weapons: arsenal.map(({ name }) => pickup(name)),
        pickups: [pickup('rapid'), pickup('shield'), pickup('bomb'), ...gem],
        enemies: foes(false),
        bosses: foes(true),
      };
    },
    () => text('keys'),
  );
}
