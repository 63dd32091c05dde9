import { artIcon, type GameContext, type GuideEntry, guidePanel, type Panel } from '../../../kit/index.js';
import { CRAFT } from '../art/enemies.js';
import { GEM, PICKUPS } from '../art/items.js';
import type { PickupName } from '../rules/content.js';
import type { Battle } from '../rules/world.js';
import { bulkOf } from '../view/bulk.js';

/** These are told of with what they come from. */
const LESSER_KINDS = ['circler', 'rubble', 'segment'];

export function guide(context: GameContext<Battle>): Panel {
  const { painter, text } = context;
  const pickup = (key: PickupName): GuideEntry => ({ key, picture: artIcon(painter, PICKUPS[key]) });
  const foes = (bosses: boolean): GuideEntry[] =>
    Object.entries(context.world.balance.roster)
      .filter(([kind, breed]) => !LESSER_KINDS.includes(kind) && bosses === (bulkOf(breed) === 'boss'))
      .map(([, { name, points }]) => ({
        key: name,
        picture: artIcon(painter, CRAFT[name]),
        detail: text('points', { points }),
      }));
  return guidePanel(
    context,
    () => {
      const { arsenal, gems } = context.world.balance;
      const gem = gems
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
