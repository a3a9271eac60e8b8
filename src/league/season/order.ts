import type { Season } from "./season.js";

type SortKey = (string | number)[];

function compareKeys(a: SortKey, b: SortKey): number {
  const at = a.findIndex((part, index) => part !== b[index]);
  if (at < 0) return 0;
  return a[at]! < b[at]! ? -1 : 1;
}

/** A list that is in order already stays the same object, which is how unchanged parts of a season are known. */
function sorted<Row>(rows: Row[], keyOf: (row: Row) => SortKey): Row[] {
  const inOrder = rows.toSorted((a, b) => compareKeys(keyOf(a), keyOf(b)));
  return inOrder.every((row, index) => row === rows[index]) ? rows : inOrder;
}

/** A season's lists in their one order, so that it reads the same from memory as after a restart. */
export function inOrder(season: Season): Season {
  return {
    ...season,
    teams: sorted(season.teams, ({ number, fromWeek, id }) => [number, fromWeek, id]),
    members: sorted(season.members, ({ name, id }) => [name, id]),
    matches: sorted(season.matches, ({ week, lanes, id }) => [week, lanes[0] ?? 0, id]),
    overrides: sorted(season.overrides, ({ week, bowlerId }) => [week, bowlerId]),
    adjustments: sorted(season.adjustments, ({ week, id }) => [week, id]),
    rollOffs: sorted(season.rollOffs, ({ week, scope }) => [week, scope]),
  };
}
