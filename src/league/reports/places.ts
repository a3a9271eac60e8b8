import type { Figures } from "../results/figures.js";
import type { Standings } from "../results/results.js";

export interface Places {
  weeks: number[];
  /** In today's order. A place is null for a week before the team joined. */
  teams: { id: string; name: string; places: (number | null)[] }[];
}

export function placesByWeek(figures: Figures): Places {
  const tables = figures.season.weeks
    .slice(figures.season.firstWeek - 1, figures.latestWeek)
    .filter(({ kind }) => !kind)
    .map((week) => figures.standings(week.number))
    .filter((table) => table.status !== "upcoming");
  const placeIn = (table: Standings, id: string): number | null =>
    table.teams.find((team) => team.id === id)?.place ?? null;
  return {
    weeks: tables.map((table) => table.week),
    teams: figures.standings().teams.map(({ id, name }) => ({ id, name, places: tables.map((t) => placeIn(t, id)) })),
  };
}
