// One shape for all that is shown as a table, printed or exported, so that the three cannot disagree.
import { sum } from "../../competition/lists.js";
import type { Books } from "../books.js";

/** A `blank` column is left for a pen. */
export const columnKinds = ["text", "money", "count", "blank"] as const;

export interface Column {
  title: string;
  kind: (typeof columnKinds)[number];
}

export type Cell = string | number | null;

export interface Row {
  cells: Cell[];
  /** The account that it is about. */
  holder?: string;
}

export interface Group {
  title: string;
  rows: Row[];
  total?: Cell[];
  notes?: string[];
}

export interface Report {
  title: string;
  about: string;
  /** What the groups' titles are, as "Team". */
  groupedBy: string;
  columns: Column[];
  groups: Group[];
  notes: string[];
  /** Who signs at the end. */
  signers: string[];
}

export const text = (title: string): Column => ({ title, kind: "text" });
export const money = (title: string): Column => ({ title, kind: "money" });
export const count = (title: string): Column => ({ title, kind: "count" });
export const blank = (title: string): Column => ({ title, kind: "blank" });

/** Adds up each column that has an amount. */
export function withTotal(columns: Column[], group: Group): Group {
  const total = columns.map(({ kind }, index): Cell => {
    if (index === 0) return "Total";
    const amounts = group.rows.map(({ cells }) => cells[index]).filter((cell) => typeof cell === "number");
    return kind === "money" && amounts.length > 0 ? sum(amounts) : null;
  });
  return { ...group, total };
}

export function nameOf(books: Books, id: string): string {
  const { name, isTeam } = books.holder(id);
  return isTeam ? `${name} (the team itself)` : name;
}

/** The teams in order and then those on none, leaving out any with nobody. */
export function byTeam<Item extends { teamId: string | null }>(
  { season, figures }: Books,
  items: Item[],
): { teamId: string | null; title: string; items: Item[] }[] {
  const teamOf = ({ teamId }: Item): string | null => figures.lookup.teams.get(teamId ?? "")?.id ?? null;
  const teams = [
    ...season.teams.map(({ id, name }) => ({ teamId: id, title: name })),
    { teamId: null, title: "Substitutes and others" },
  ];
  return teams
    .map((team) => ({ ...team, items: items.filter((item) => teamOf(item) === team.teamId) }))
    .filter((team) => team.items.length > 0);
}
