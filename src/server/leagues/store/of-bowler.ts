// One bowler's part in their leagues, read from the rows that name them. Whole seasons would not fit in memory.
import { gamesTypedFor } from "../../../league/results/games.js";
import type { Season } from "../../../league/season/season.js";
import type { BowlerLeague } from "../../../protocol/leagues/match.js";
import { DisciplineName } from "../../../protocol/fields.js";
import { inSlice } from "../../platform/background/pace.js";
import type { Reader } from "../../platform/database/database.js";
import type { League } from "../../platform/database/generated/client.js";
import { loadWeeks, matchOfRow } from "./load.js";
import { StoredRules, StoredSpells } from "./stored-json.js";

export interface TypedGame {
  leagueId: string;
  discipline: Season["discipline"];
  date: string;
  game: number;
  total: number;
}

export const leagueRowsOf = (db: Reader, bowlerId: string): Promise<League[]> =>
  db.league.findMany({ where: { members: { some: { id: bowlerId } } }, orderBy: { id: "asc" } });

/** The league games that were typed as totals, and so are on no sheet. */
export async function typedGamesOf(db: Reader, bowlerId: string): Promise<TypedGame[]> {
  const games: TypedGame[] = [];
  for (const { id: leagueId, discipline, rules } of await inSlice(() => leagueRowsOf(db, bowlerId))) {
    await inSlice(async () => {
      const rows = await db.match.findMany({
        where: { leagueId, sides: { array_contains: [{ lines: [{ bowlerId }] }] } },
        orderBy: [{ week: "asc" }, { lanes: "asc" }, { id: "asc" }],
      });
      const season = {
        weeks: await loadWeeks(db, leagueId),
        rules: StoredRules.parse(rules),
        matches: rows.map(matchOfRow),
      };
      const league = { leagueId, discipline: DisciplineName.parse(discipline) };
      games.push(...gamesTypedFor(season, bowlerId).map((game) => ({ ...game, ...league })));
    });
  }
  return games;
}

/** Where the bowler stands in these leagues, by their saved standings. One whose standings are behind is left out. */
export async function savedStandingsOf(
  db: Reader,
  bowlerId: string,
  given: League[],
): Promise<Omit<BowlerLeague, "next">[]> {
  const leagues = given.filter(({ standingsBehindFrom }) => standingsBehindFrom === null);
  const members = await db.member.findMany({ where: { id: bowlerId } });
  const latest = leagues.map(({ id: leagueId, name, latestWeek: week }) => {
    const spells = StoredSpells.parse(members.find((member) => member.leagueId === leagueId)?.spells ?? []);
    return { leagueId, name, week, teamId: spells.findLast(({ fromWeek }) => fromWeek <= week)?.teamId ?? "" };
  });
  const standings = await db.bowlerStanding.findMany({
    where: { OR: latest.map(({ leagueId, week }) => ({ leagueId, week, bowlerId })) },
  });
  const teams = await db.team.findMany({
    where: { OR: latest.map(({ leagueId, week, teamId }) => ({ leagueId, id: teamId, fromWeek: { lte: week } })) },
  });
  const places = await db.teamStanding.findMany({
    where: { OR: latest.map(({ leagueId, week, teamId }) => ({ leagueId, week, teamId })) },
  });

  return latest.flatMap(({ leagueId, name }) => {
    const inLeague = (row: { leagueId: string }): boolean => row.leagueId === leagueId;
    const [standing, team, place] = [standings.find(inLeague), teams.find(inLeague), places.find(inLeague)];
    if (!standing) return [];
    const { games, average, handicap } = standing;
    const onTeam = { teamId: team?.id ?? null, team: (place && team?.name) ?? null, place: place?.place ?? null };
    return { leagueId, league: name, ...onTeam, games, average, handicap };
  });
}
