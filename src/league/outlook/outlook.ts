// What the standings say of things to come.
import type { Sheet } from "../../play/sheet.js";
import type { Figures } from "../results/figures.js";
import type { MatchResult, Standings, TeamStanding } from "../results/results.js";
import { disciplineIn, divisionsOf, lastCountingWeek } from "../season/occasions.js";
import { prospectsOf, winsAgainstAll, type Prospect } from "./expected.js";
import { firstPlaces } from "./first-place.js";

/** By a match's sheet, or else by its result. Only the match that had a ball is worked out again. */
const remembered = new WeakMap<Sheet | MatchResult, { result: MatchResult; prospects: Prospect[] }>();

function prospectsFor(figures: Figures, result: MatchResult, sheet: Sheet | undefined): Prospect[] {
  const known = remembered.get(sheet ?? result);
  if (known?.result === result) return known.prospects;
  const prospects = prospectsOf(figures, result, sheet);
  remembered.set(sheet ?? result, { result, prospects });
  return prospects;
}

const tenths = (points: number): number => Math.round(10 * points) / 10;

/** By team, the points that it can expect from the week and those that it has. Nothing unless the week is in play. */
function pointsInWeek(figures: Figures, week: number, sheets: Sheet[]): Map<string, { expected: number; won: number }> {
  const { rules } = figures.season;
  const matches = figures.matches(week).filter(({ kind, status }) => !kind && status !== "postponed");
  const sheetOf = ({ sheetId }: MatchResult): Sheet | undefined =>
    sheets.find(({ id, discipline }) => id === sheetId && discipline === "tenpin");
  const isInPlay = (match: MatchResult): boolean =>
    match.status === "partial" || (match.status === "upcoming" && sheetOf(match) !== undefined);
  const isForetold = rules.chances && disciplineIn(figures.season, week) === "tenpin" && week === figures.latestWeek;
  if (!isForetold || !matches.some(isInPlay)) return new Map();

  const prospects = matches.flatMap((match) => prospectsFor(figures, match, sheetOf(match)));
  const sides = matches.flatMap((match) => match.sides);
  const { allPlayAll } = rules.points;
  return new Map(
    prospects.map((own, index) => {
      const expected = own.points + (allPlayAll && allPlayAll * winsAgainstAll(own, prospects));
      return [own.teamId, { expected, won: sides[index]!.points }];
    }),
  );
}

/** While a week of tenpin is being bowled, with the points that each team can expect to end it on. */
export function withExpected(figures: Figures, standings: Standings, sheets: Sheet[]): Standings {
  const inWeek = pointsInWeek(figures, standings.week, sheets);
  if (inWeek.size === 0) return standings;

  function table(rows: TeamStanding[]): TeamStanding[] {
    const teams = rows.map((row) => {
      const own = inWeek.get(row.id);
      if (!own) return { ...row, expected: row.won };
      return { ...row, expected: tenths(row.won + own.expected - own.won), expectedInWeek: tenths(own.expected) };
    });
    // Teams that are level stay in the order of their places.
    const order = teams.toSorted((a, b) => Number(a.withdrawn) - Number(b.withdrawn) || b.expected - a.expected);
    return teams.map((row) => ({ ...row, expectedPlace: order.indexOf(row) + 1 }));
  }
  return {
    ...standings,
    teams: table(standings.teams),
    yearToDate: standings.yearToDate && table(standings.yearToDate),
  };
}

/** A split season's year to date has none, since a roll-off between the parts' winners may reorder it. */
function withFirstPlaces(figures: Figures, standings: Standings): Standings {
  const { season } = figures;
  const span = standings.part ?? { fromWeek: 1, toWeek: lastCountingWeek(season) };
  const overall = firstPlaces(figures, standings, standings.teams, span);
  const inDivisions = new Map(
    divisionsOf(season).flatMap((name) => {
      const own = standings.teams.filter(({ division }) => division?.name === name);
      return [...firstPlaces(figures, standings, own, span)];
    }),
  );
  const teams = standings.teams.map((row) => ({
    ...row,
    ...(overall.has(row.id) && { firstPlace: overall.get(row.id) }),
    ...(inDivisions.has(row.id) && { division: { ...row.division!, firstPlace: inDivisions.get(row.id) } }),
  }));
  return { ...standings, teams };
}

/** `sheets` are the league's that are on the lanes. */
export const withOutlook = (figures: Figures, standings: Standings, sheets: Sheet[]): Standings =>
  withFirstPlaces(figures, withExpected(figures, standings, sheets));
