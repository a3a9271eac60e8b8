import type { Trend } from "../../protocol/bowlers/study.js";
import { weekByWeek, type Pinfall } from "../../statistics/trend.js";
import { loadWeeks } from "../leagues/store/load.js";
import type { Reader } from "../platform/database/database.js";
import type { League } from "../platform/database/generated/client.js";

const pinfall = (games: number | null, pins: number | null): Pinfall => ({ games: games ?? 0, pins: pins ?? 0 });

/** From the league's saved standings, as far as they are up to date. It leaves out the weeks before `fromWeek`. */
export async function trendOf(db: Reader, league: League, bowlerId: string, fromWeek: number): Promise<Trend | null> {
  const { id: leagueId, standingsBehindFrom } = league;
  const saved = { leagueId, week: { lt: standingsBehindFrom ?? undefined } };
  const calendar = await loadWeeks(db, leagueId);
  const own = await db.bowlerStanding.findMany({ where: { ...saved, bowlerId } });
  const all = await db.bowlerStanding.groupBy({
    by: "week",
    where: saved,
    _sum: { games: true, pins: true },
    orderBy: { week: "asc" },
  });
  const carriers = await db.member.findMany({ where: { leagueId, carriedGames: { gt: 0 } }, omit: { spells: true } });
  const carriedBy = (members: typeof carriers): Pinfall => ({
    games: members.reduce((sum, { carriedGames }) => sum + carriedGames, 0),
    pins: members.reduce((sum, { carriedPins }) => sum + carriedPins, 0),
  });

  const carried = { own: carriedBy(carriers.filter(({ id }) => id === bowlerId)), league: carriedBy(carriers) };
  const soFar = all.flatMap(({ week, _sum }) => {
    const [date, standing] = [calendar[week - 1]?.date, own.find((row) => row.week === week)];
    if (!date || !standing) return [];
    return { week, date, own: pinfall(standing.games, standing.pins), league: pinfall(_sum.games, _sum.pins) };
  });
  const weeks = weekByWeek(carried, soFar).filter(({ week }) => week >= fromWeek);
  return weeks.length > 0 ? { leagueId, weeks } : null;
}
