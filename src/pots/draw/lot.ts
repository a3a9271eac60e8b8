/** From 0 up to 1. The server gives one that nobody can foresee. */
export type Lot = () => number;

export const below = (count: number, lot: Lot): number => Math.floor(lot() * count);

export function shuffled<Item>(items: Item[], lot: Lot): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = below(last + 1, lot);
    [order[last], order[other]] = [order[other]!, order[last]!];
  }
  return order;
}
