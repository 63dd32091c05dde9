import { clamp } from './maths.js';

/** The item at `index`, or the nearest end of the list when the index lies outside it. */
export function nearest<Item>(list: readonly Item[], index: number): Item {
  const item = list[clamp(Math.floor(index), 0, list.length - 1)];
  if (item === undefined) throw new RangeError('The list is empty.');
  return item;
}

/** The item at `index`, counting round and round the list. */
export function cycle<Item>(list: readonly Item[], index: number): Item {
  return nearest(list, index % list.length);
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index + 1 <= count; index++) items.push(make(index));
  return items;
}

/** Each item after its index, as from `entries()`, which old libraries in a page remove from arrays. */
export function numbered<Item>(list: readonly Item[]): [number, Item][] {
  return list.map((item, index) => [index, item]);
}
