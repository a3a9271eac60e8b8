/** Each pin's column, seen from the foul line, from pin 1. */
export const COLUMNS = [0, -1, 1, -2, 0, 2, -3, -1, 1, 3];

/** Two pins side by side, and the pin in front of them. */
const NEIGHBOURS = [
  [2, 3, 1],
  [4, 5, 2],
  [5, 6, 3],
  [7, 8, 4],
  [8, 9, 5],
  [9, 10, 6],
] as const;

/** Whether the leave after a ball at a fresh rack is a split. */
export function isSplit(standing: readonly number[]): boolean {
  if (standing.length < 2 || standing.includes(1)) return false;
  const columns = new Set(standing.map((pin) => COLUMNS[pin - 1]!));
  const hasEmptyColumn = Math.max(...columns) - Math.min(...columns) + 1 > columns.size;
  return (
    hasEmptyColumn ||
    NEIGHBOURS.some(
      ([left, right, front]) => standing.includes(left) && standing.includes(right) && !standing.includes(front),
    )
  );
}
