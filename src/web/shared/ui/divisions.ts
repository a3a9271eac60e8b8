import type { TeamStanding } from "../../../protocol/leagues/standings.js";

/** Each division's table, with its own places. A league that has none is one table with no name. */
export function tablesOf(teams: TeamStanding[]): { division?: string; teams: TeamStanding[] }[] {
  if (teams.every(({ division }) => !division)) return [{ teams }];
  const names = [...new Set(teams.map(({ division }) => division?.name))].sort();
  return names.map((name) => {
    const own = teams.filter(({ division }) => division?.name === name);
    const placed = own.map((team, index) => {
      const { place, tied, firstPlace } = team.division ?? { place: index + 1, tied: false };
      const ahead = own.filter(({ projectedPlace }) => projectedPlace < team.projectedPlace).length;
      const isAtRest = own.every(({ won, projected }) => won === projected);
      const expectedPlace =
        team.expectedPlace && own.filter((other) => other.expectedPlace! <= team.expectedPlace!).length;
      return { ...team, place, tied, firstPlace, expectedPlace, projectedPlace: isAtRest ? place : ahead + 1 };
    });
    return { division: name ?? "No division", teams: placed.sort((a, b) => a.place - b.place) };
  });
}
