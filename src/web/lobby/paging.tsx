import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const PAGE_MS = 10_000;

export interface Page<Item> {
  items: Item[];
  index: number;
  count: number;
}

export function chunksOf<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/** Turns the pages of a list by itself. `onEnd` is called each time the last one has had its turn. */
export function usePaging<Item>(all: Item[], size: number, onEnd?: () => void): Page<Item> {
  const [turns, setTurns] = useState(0);
  const count = Math.max(1, Math.ceil(all.length / size));
  const index = turns % count;
  useEffect(() => {
    const timer = setTimeout(() => {
      setTurns(turns + 1);
      if (index === count - 1) onEnd?.();
    }, PAGE_MS);
    return () => clearTimeout(timer);
  }, [turns, count]);
  return { items: all.slice(index * size, (index + 1) * size), index, count };
}

export function PageNumber({ page }: { page: Page<unknown> }): VNode | null {
  return page.count > 1 ? (
    <span class="page-number">
      {page.index + 1} / {page.count}
    </span>
  ) : null;
}
