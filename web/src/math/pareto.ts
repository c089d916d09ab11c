/** The items that no other beats in one cost without losing in another. Less is better. */
export function paretoFront<Item>(
  items: readonly Item[],
  costsOf: (item: Item) => readonly [number, number],
): Item[] {
  const costs = items.map(costsOf);
  return items.filter((item) => {
    const [x, y] = costsOf(item);
    return !costs.some(([a, b]) => a <= x && b <= y && (a < x || b < y));
  });
}
