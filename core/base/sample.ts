/** At most so many items, spread evenly. The steps are uneven, so that a list which alternates shows both kinds. */
export function sampleOf<Item>(items: readonly Item[], size: number): Item[] {
  if (items.length <= size) return [...items];
  const step = items.length / size;
  return Array.from({ length: size }, (_, at) => items[Math.floor(at * step + (at % Math.floor(step)))] as Item);
}

/** The share of the items that pass, or 0 if there are none. */
export function shareOf<Item>(items: readonly Item[], passes: (item: Item, at: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(passes).length / items.length;
}

export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
