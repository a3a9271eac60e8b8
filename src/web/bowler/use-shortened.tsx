import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** The first few of a list, and the button that shows the rest while there are more. */
export function useShortened<Item>(items: Item[], few: number, what: string): [Item[], VNode | null] {
  const [isWhole, setWhole] = useState(false);
  if (isWhole || items.length <= few) return [items, null];
  const button = (
    <button type="button" onClick={() => setWhole(true)}>
      All {items.length} {what}
    </button>
  );
  return [items.slice(0, few), button];
}
