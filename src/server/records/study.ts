import { groupBy } from "../../competition/lists.js";
import type { GameFilter } from "../../protocol/bowlers/game-filter.js";
import type { Meetings, Study, StudyFigures, Trend } from "../../protocol/bowlers/study.js";
import { disciplines, type DisciplineName } from "../../scoring/discipline.js";
import { bestsOf } from "../../statistics/bests.js";
import { chooseGames, disciplinesOf, type OwnGame } from "../../statistics/games.js";
import { headToHead } from "../../statistics/head-to-head.js";
import { lanesOf } from "../../statistics/lanes.js";
import { withBalls } from "../../statistics/racks.js";
import { sparesOf } from "../../statistics/spares.js";
import { byGameOfSeries, byLeague, bySeason } from "../../statistics/totals.js";
import { readBowler } from "../bowlers/bowlers.js";
import { leagueRowsOf, savedStandingsOf } from "../leagues/store/of-bowler.js";
import { inSlice } from "../platform/background/pace.js";
import type { Reader } from "../platform/database/database.js";
import type { League } from "../platform/database/generated/client.js";
import type { House } from "../platform/house.js";
import { awardsOf } from "./awards.js";
import { checkFilter, leagueNamesOf, withGames } from "./games.js";
import { shootersOf } from "./peers.js";
import { statisticsOf } from "./record.js";
import { trendOf } from "./trend.js";

const MEETINGS_LISTED = 200;

export async function studyBowler(house: House, id: string, filter: GameFilter): Promise<Study> {
  const bowler = await readBowler(house.db, id);
  await checkFilter(house.db, filter);
  return withGames(house, id, async (all) => {
    const played = disciplinesOf(all);
    const discipline = filter.discipline ?? disciplinesOf(chooseGames(all, filter))[0] ?? played[0];
    const ofDiscipline = chooseGames(all, { discipline });
    const chosen = chooseGames(ofDiscipline, filter);
    const names = await leagueNamesOf(house.db, ofDiscipline);
    const leagues = [...groupBy(ofDiscipline.toReversed(), ({ league }) => league?.id)].flatMap(([leagueId, [game]]) =>
      leagueId === undefined ? [] : { id: leagueId, name: names.get(leagueId) ?? "", season: game!.season },
    );
    return {
      ...bowler,
      discipline: discipline ?? null,
      disciplines: played,
      leagues,
      seasons: bySeason(ofDiscipline).map(({ season }) => season),
      figures: discipline && chosen.length > 0 ? await figuresOf(house, id, discipline, chosen) : null,
    };
  });
}

/** A slice for each part, since a bowler may have thousands of games. */
async function figuresOf(
  house: House,
  id: string,
  discipline: DisciplineName,
  games: OwnGame[],
): Promise<StudyFigures> {
  const { db } = house;
  const statistics = await statisticsOf(discipline, games);
  const rows = await inSlice(() => leagueRowsOf(db, id));
  const leagues = rows.filter((row) => games.some(({ league }) => league?.id === row.id));
  const bowled = withBalls(games);
  const shooters = bowled.length > 0 ? await shootersOf(house, discipline) : null;
  const own = { id, average: statistics.average ?? 0 };
  return {
    ...statistics,
    gamesWithBalls: bowled.length,
    bests: await inSlice(() => bestsOf(games)),
    awards: await awardsOf(house, id, leagues, games),
    byLeague: await inSlice(() => besideStandings(db, id, leagues, games)),
    bySeason: bySeason(games),
    byGame: byGameOfSeries(games),
    trend: await inSlice(() => latestTrend(db, id, leagues, games)),
    lanes: await inSlice(() => lanesOf(disciplines[discipline], games)),
    spareShooting: shooters && (await inSlice(() => sparesOf(bowled, own, shooters))),
    headToHead: await inSlice(() => namedMeetings(db, games)),
  };
}

async function besideStandings(
  db: Reader,
  id: string,
  leagues: League[],
  games: OwnGame[],
): Promise<StudyFigures["byLeague"]> {
  const standings = await savedStandingsOf(db, id, leagues);
  return byLeague(games).map((totals) => {
    const saved = standings.find(({ leagueId }) => leagueId === totals.id);
    return { ...totals, standing: saved ? { games: saved.games, average: saved.average } : null };
  });
}

async function latestTrend(db: Reader, id: string, leagues: League[], games: OwnGame[]): Promise<Trend | null> {
  const places = games.flatMap(({ league }) => league ?? []);
  const latest = leagues.find((league) => league.id === places.at(-1)?.id);
  if (!latest) return null;
  const weeks = places.filter((place) => place.id === latest.id).map(({ week }) => week);
  return trendOf(db, latest, id, Math.min(...weeks));
}

async function namedMeetings(db: Reader, games: OwnGame[]): Promise<Meetings[]> {
  const meetings = headToHead(games).slice(0, MEETINGS_LISTED);
  const where = { id: { in: meetings.map(({ id }) => id) } };
  const bowlers = await db.bowler.findMany({ where, select: { id: true, name: true } });
  const names = new Map(bowlers.map(({ id, name }) => [id, name]));
  return meetings.map((met) => ({ ...met, name: names.get(met.id) ?? "" }));
}
