import { toTicks } from '../../../kit/rules.js';
import { earn, type Siege } from './world.js';

/** Now and then a coin lies on the road for a while. There, a tap for it opens no tile's menu. */
export function dropCoins(siege: Siege): void {
  const { tick, random, board } = siege;
  const { soonest, latest, lasts } = siege.balance.coin;
  if (siege.coin && tick >= siege.coin.goneAt) siege.coin = undefined;
  if (tick < siege.coinAt) return;
  if (siege.coinAt) {
    const route = random.pick(board.routes);
    siege.coin = { ...random.pick(route.slice(0, -1)), goneAt: tick + toTicks(lasts) };
    siege.happenings.push({ kind: 'coin' });
  }
  siege.coinAt = tick + toTicks(random.between(soonest, latest));
}

export function collect(siege: Siege): boolean {
  const { coin } = siege;
  if (!coin) return false;
  const { gold } = siege.balance.coin;
  siege.coin = undefined;
  earn(siege, gold);
  siege.happenings.push({ kind: 'collect', coin, gold });
  return true;
}
