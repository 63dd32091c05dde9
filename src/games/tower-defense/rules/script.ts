// What the seed makes of a landscape's waves.

import { Random } from '../../../kit/rules.js';
import { type Balance, type Breed, groupsOf, type Land, type Wave } from './balance.js';

/** The first waves teach the game, and always come in their order. */
const LESSONS = 2;

export function drawScript(balance: Balance, land: Land, seed: string): readonly Wave[] {
  const { variety } = balance;
  if (!variety) return land.waves;
  const random = new Random(`${seed} waves`);
  const waves = land.waves.map((wave) => groupsOf(balance, wave));
  const bountyOf = (index: number): number =>
    waves[index]?.reduce((sum, { breed, count }) => sum + breed.bounty * count, 0) ?? 0;
  const movable = (index: number): boolean => !!waves[index]?.every(({ breed }) => !breed.boss);
  for (let index = LESSONS; index < waves.length; index++) {
    if (movable(index) && movable(index + 1) && random.chance(variety.swap)) {
      waves.splice(index, 2, ...waves.slice(index, index + 2).reverse());
      index++;
    }
  }
  // Guests are of a kind that the player has met, so that each new kind still has a wave to introduce it.
  const met = new Set<Breed>();
  return waves.map((groups, index) => {
    for (const { breed } of groups) if (!breed.boss) met.add(breed);
    const guest = random.pick([...met]);
    const wave = Object.fromEntries(groups.map(({ breed, count }) => [breed.kind, count]));
    const guests = Math.floor((variety.guests * bountyOf(index)) / guest.bounty + random.next());
    return { ...wave, [guest.kind]: (wave[guest.kind] ?? 0) + guests };
  });
}
