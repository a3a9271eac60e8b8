/** A list with one item moved up a place. */
export const raised = <Item>(list: Item[], index: number): Item[] =>
  list.toSpliced(index - 1, 2, list[index]!, list[index - 1]!);
