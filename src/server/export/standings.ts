import type { Figures } from "../../league/results/figures.js";
import type { BowlerStanding, TeamStanding } from "../../league/results/results.js";
import { asCell } from "../../protocol/files/reserved.js";
import type { FinalAverage } from "../../protocol/leagues/reports.js";
import { namesakesIn } from "./namesakes.js";
import type { Cell, Spreadsheet } from "./spreadsheet.js";

type Columns<T> = Record<string, (item: T) => Cell>;

function sheetOf<T>(title: string, columns: Columns<T>, items: T[]): Spreadsheet {
  const rows = items.map((item) => Object.values(columns).map((cellOf) => cellOf(item)));
  return { title, headings: Object.keys(columns), rows };
}

export function teamsSheet(teams: TeamStanding[]): Spreadsheet {
  const columns: Columns<TeamStanding> = {
    place: (team) => team.place,
    team: (team) => team.name,
    won: (team) => team.won,
    lost: (team) => team.lost,
    unearned: (team) => team.unearned,
    percent: (team) => team.percent,
    "scratch pins": (team) => team.scratchPins,
    "pins with handicap": (team) => team.handicapPins,
    average: (team) => team.average,
    "high game": (team) => team.highGame,
    "high series": (team) => team.highSeries,
  };
  if (teams.some(({ division }) => division)) {
    columns.division = (team) => team.division?.name ?? null;
    columns["division place"] = (team) => team.division?.place ?? null;
  }
  return sheetOf("Standings", columns, teams);
}

export const standingsSheet = (figures: Figures, week?: number): Spreadsheet =>
  teamsSheet(figures.standings(week).teams);

/** It comes last, and only in a league that needs it. */
function idColumn(figures: Figures): Columns<BowlerStanding> {
  const namesakes = namesakesIn(figures);
  return namesakes.size > 0 ? { "bowler id": ({ id }) => (namesakes.has(id) ? id : null) } : {};
}

function rosterColumns({ lookup }: Figures): Columns<BowlerStanding> {
  return {
    team: ({ teamId }) => teamId && asCell(lookup.teamName(teamId)),
    bowler: (bowler) => asCell(bowler.name),
    "entering average": (bowler) => bowler.enteringAverage,
    "carried pins": ({ id }) => lookup.members.get(id)?.carriedPins || null,
    "carried games": ({ id }) => lookup.members.get(id)?.carriedGames || null,
    group: (bowler) => bowler.group,
  };
}

/** The roster as it stands, to be filled in further and imported. */
export function rosterTemplate(figures: Figures): Spreadsheet {
  return sheetOf(
    "Roster",
    { ...rosterColumns(figures), ...idColumn(figures) },
    figures.standings(figures.season.weeks.length).bowlers,
  );
}

/** It starts with a roster's columns, so it imports as one. */
export function bowlersSheet(figures: Figures, week?: number): Spreadsheet {
  const columns: Columns<BowlerStanding> = {
    ...rosterColumns(figures),
    games: (bowler) => bowler.games,
    pins: (bowler) => bowler.pins,
    average: (bowler) => bowler.average,
    handicap: (bowler) => bowler.handicap,
    "high game": (bowler) => bowler.highGame,
    "high series": (bowler) => bowler.highSeries,
    ...idColumn(figures),
  };
  return sheetOf("Bowlers", columns, figures.standings(week).bowlers);
}

export function finalAveragesSheet(bowlers: FinalAverage[]): Spreadsheet {
  const columns: Columns<FinalAverage> = {
    "member number": (bowler) => bowler.memberNumber,
    name: (bowler) => bowler.name,
    games: (bowler) => bowler.games,
    pins: (bowler) => bowler.pins,
    average: (bowler) => bowler.average,
  };
  return sheetOf(
    "Final averages",
    columns,
    bowlers.filter(({ games }) => games > 0),
  );
}
