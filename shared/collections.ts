/** Adds an item to the list under a key, starting the list if need be. */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Takes an item off the list under a key, and drops the list once it is empty. */
export function remove<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key) ?? [];
  const at = list.lastIndexOf(item);
  if (at >= 0) list.splice(at, 1);
  if (list.length === 0) lists.delete(key);
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export type Group<Item> = [Item, ...Item[]];

/** The first of the items with the highest score. */
export function maxBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (best === undefined || score > bestScore) [best, bestScore] = [item, score];
  }
  return best;
}

export function sumBy<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

export function distinct<Item>(items: Iterable<Item | null | undefined>): Item[] {
  return [...new Set(items)].filter((item) => item !== null && item !== undefined);
}
