// A wide sheet has a group of columns for each week.
import type { Choices } from "./choices.js";
import { letterOf } from "./grid.js";
import { gameNumberOf, headingKey, splitWeek, type WeekLabel } from "./headings.js";
import type { Column, Layout } from "./layout.js";

export interface Group {
  /** Null when nothing says which week it is. */
  label: WeekLabel | null;
  columns: Column[];
}

function byOwnLabels(columns: Column[]): Group[] {
  const groups = new Map<string, Group>();
  for (const column of columns) {
    if (!column.label) continue;
    const key = JSON.stringify(column.label);
    if (!groups.get(key)?.columns.push(column)) groups.set(key, { label: column.label, columns: [column] });
  }
  const all = [...groups.values()];
  // The blank columns after the last week's heading may be anything.
  if (all.length > 1) {
    const { columns: last } = all.at(-1)!;
    for (const column of last.slice(all[0]!.columns.length)) if (!column.heading) column.field = null;
  }
  return all;
}

/** A week's label may stand over any of its columns, so the groups are found from the headings that repeat. */
function byRepetition({ columns, headings }: Layout, firstGames: number[]): Group[] {
  const keyAt = (index: number): string | undefined => columns[index] && headingKey(columns[index].heading);
  const leadsEachGroup = (offset: number): boolean => {
    const key = keyAt(firstGames[0]! - offset);
    const isOnlyThere = !key || columns.filter(({ index }) => keyAt(index) === key).length === firstGames.length;
    return key !== undefined && isOnlyThere && firstGames.every((index) => keyAt(index - offset) === key);
  };
  let lead = 0;
  while (lead + 1 < firstGames[1]! - firstGames[0]! && leadsEachGroup(lead + 1)) lead++;

  const starts = firstGames.map((index) => index - lead);
  return starts.map((start, number) => {
    // What follows the last week is about the whole season.
    const own = columns.slice(start, starts[number + 1] ?? 2 * start - starts[number - 1]!);
    const above = headings.slice(0, -1).flatMap(({ cells }) => own.map(({ index }) => cells[index] ?? ""));
    const labels = above.flatMap((cell) => splitWeek(/^\d\d?$/.test(cell) ? `week ${cell}` : cell)?.label ?? []);
    return { label: labels.find(({ week }) => week) ?? labels[0] ?? null, columns: own };
  });
}

function groupsIn(layout: Layout): Group[] {
  const { columns } = layout;
  const count = (...fields: string[]): number => columns.filter(({ field }) => fields.includes(field ?? "")).length;
  // With one column of weeks, or with teams side by side, a second game 1 is something else.
  if (count("week") === 1 || count("date") === 1 || count("bowler") > 1) return [];
  if (columns.some(({ label, field }) => label && gameNumberOf(field))) return byOwnLabels(columns);
  const firstGames = columns.filter(({ field }) => field === "game 1").map(({ index }) => index);
  return firstGames.length > 1 ? byRepetition(layout, firstGames) : [];
}

/** None for a sheet that is not wide. */
export function groupsOf(layout: Layout, choices: Choices): Group[] {
  let chosen: number | undefined;
  return groupsIn(layout).map((group) => {
    const own = group.columns.map(({ index }) => choices.weekOfColumn(layout.grid, letterOf(index))).find(Boolean);
    // Groups that have no label follow on from one whose week was given.
    chosen = own ?? (chosen && !group.label ? chosen + 1 : undefined);
    return chosen ? { ...group, label: { week: String(chosen) } } : group;
  });
}
