// What is on next, for a bowler's phone and an idle lane's monitor.
import { matchOf, weekOf, type Figures } from "../../../league/results/figures.js";
import { rateBowler } from "../../../league/results/rating.js";
import type { MatchResult } from "../../../league/results/results.js";
import { dateOfMatch, isBegunOnItsNight } from "../../../league/season/dates.js";
import { spellIn, type Match, type Side } from "../../../league/season/season.js";
import type { BowlerLeague, NextMatch, TonightsMatch } from "../../../protocol/leagues/match.js";
import { readBowler } from "../../bowlers/bowlers.js";
import { bowlingDayNow, centreCalendar } from "../../centre/centre.js";
import { checkLanesExist } from "../../lanes/occupancy.js";
import { giveWay, inSlice } from "../../platform/background/pace.js";
import type { House } from "../../platform/house.js";
import { sharedReads } from "../../platform/live/shared-reads.js";
import { onePer } from "../../platform/one-per.js";
import { dayOf } from "../store/load.js";
import { leagueRowsOf, savedStandingsOf } from "../store/of-bowler.js";
import { readLeague } from "../store/seasons.js";

const startOf = (next: NextMatch | null): string => (next ? `${next.date} ${next.time ?? ""}` : "never");

const soonest = (a: NextMatch | null, b: NextMatch | null): number => startOf(a).localeCompare(startOf(b));

/** The first match from `today` on that is wanted and not yet over. */
function firstToCome(figures: Figures, today: string, wanted: (match: Match) => boolean): MatchResult | undefined {
  const { season, lookup } = figures;
  const dateOf = (match: Match): string => dateOfMatch(season, match);
  const match = season.matches
    .filter(
      (one) => !season.locked && !one.postponed && dateOf(one) >= today && lookup.sides(one).length > 0 && wanted(one),
    )
    .sort((a, b) => dateOf(a).localeCompare(dateOf(b)))
    .find(({ id }) => figures.match(id).status !== "finished");
  return match && figures.match(match.id);
}

function nextMatchOf({ season }: Figures, { id, week, date, lanes, sides }: MatchResult): NextMatch {
  const teams = sides.map((side) => side.team);
  return { leagueId: season.id, league: season.name, matchId: id, week, date, time: season.startTime, lanes, teams };
}

/** The leagues that have a night or a match still to come, each with the first such date, soonest first. */
const runningLeaguesOn = onePer(({ db }: House) =>
  sharedReads(async (today): Promise<Map<string, string>> => {
    const where = { date: { gte: new Date(today) }, league: { locked: false } };
    const firsts = [
      ...(await db.leagueWeek.groupBy({ by: ["leagueId"], where, _min: { date: true } })),
      ...(await db.match.groupBy({ by: ["leagueId"], where, _min: { date: true } })),
    ];
    const running = new Map<string, string>();
    for (const { leagueId, _min } of firsts.sort((a, b) => Number(a._min.date) - Number(b._min.date))) {
      if (!running.has(leagueId)) running.set(leagueId, dayOf(_min.date!));
    }
    return running;
  }),
);

/** Every idle monitor asks this each minute, so it opens only the seasons that could have the answer. */
export async function nextOnLane(house: House, lane: number): Promise<NextMatch | null> {
  const { db } = house;
  await checkLanesExist(db, [lane]);
  const today = (await centreCalendar(db))(new Date());
  const next: NextMatch[] = [];
  for (const [leagueId, firstDate] of await runningLeaguesOn(house)(today)) {
    if (next.some(({ date }) => date < firstDate)) break;
    const where = { leagueId, lanes: { has: lane } };
    if (!(await inSlice(() => db.match.findFirst({ where, select: { id: true } })))) continue;
    const figures = await readLeague(house, leagueId);
    await giveWay();
    const match = firstToCome(figures, today, ({ lanes }) => lanes.includes(lane));
    if (match) next.push(nextMatchOf(figures, match));
  }
  return next.sort(soonest)[0] ?? null;
}

/** The matches of this bowling day that are not finished, the earliest first. */
export async function matchesTonight(house: House): Promise<TonightsMatch[]> {
  const today = await bowlingDayNow(house.db);
  const tonight: TonightsMatch[] = [];
  for (const [leagueId, firstDate] of await runningLeaguesOn(house)(today)) {
    if (firstDate > today) break;
    const figures = await readLeague(house, leagueId);
    await giveWay();
    const { season, lookup } = figures;
    /** The second match of a double-header waits for the first. */
    const busy = new Set<string>();
    for (const match of season.matches) {
      if (match.postponed || dateOfMatch(season, match) !== today || lookup.sides(match).length === 0) continue;
      const result = figures.match(match.id);
      if (result.status === "finished") continue;
      const moved = weekOf(season, match.week).date !== today;
      const isWaiting = !moved && result.sides.some(({ teamId }) => busy.has(teamId));
      if (!moved) for (const { teamId } of result.sides) busy.add(teamId);
      if (isWaiting && !isBegunOnItsNight(season, match)) continue;
      tonight.push({ ...nextMatchOf(figures, result), started: isBegunOnItsNight(season, match), moved });
    }
  }
  return tonight.sort(soonest);
}

/** A season that is over is answered from its saved standings. */
export async function leaguesOfBowler(house: House, bowlerId: string): Promise<BowlerLeague[]> {
  const { db } = house;
  await readBowler(db, bowlerId);
  const today = (await centreCalendar(db))(new Date());
  const running = await runningLeaguesOn(house)(today);
  const leagues = await inSlice(() => leagueRowsOf(db, bowlerId));
  const saved = await inSlice(() =>
    savedStandingsOf(
      db,
      bowlerId,
      leagues.filter(({ id }) => !running.has(id)),
    ),
  );
  const found: BowlerLeague[] = [];
  for (const { id } of leagues) {
    const standing = saved.find(({ leagueId }) => leagueId === id);
    if (standing) found.push({ ...standing, next: null });
    else found.push(...bowlerLeague(await readLeague(house, id), bowlerId, today));
    await giveWay();
  }
  return found.sort((a, b) => soonest(a.next, b.next));
}

function bowlerLeague(figures: Figures, bowlerId: string, today: string): BowlerLeague[] {
  const { season, lookup } = figures;
  const { teams, bowlers } = figures.standings();
  const member = lookup.members.get(bowlerId);
  const row = bowlers.find(({ id }) => id === bowlerId);
  if (!member || !row) return [];
  const ownSide = (match: Match): Side | undefined =>
    lookup.sides(match).find((side) => side.lines.some((line) => line.bowlerId === bowlerId)) ??
    lookup.sides(match).find((side) => side.teamId === spellIn(member, match.week)?.teamId);
  const result = firstToCome(figures, today, (match) => ownSide(match) !== undefined);
  const team = teams.find(({ id }) => id === row.teamId);
  const standing = { teamId: row.teamId, team: team?.name ?? null, place: team?.place ?? null };
  const league = {
    leagueId: season.id,
    league: season.name,
    ...standing,
    games: row.games,
    average: row.average,
    handicap: row.handicap,
  };
  if (!result) return [{ ...league, next: null }];

  const match = matchOf(season, result.id);
  const side = ownSide(match)!;
  const { average, handicap } = rateBowler(lookup, match, side, { bowlerId });
  const rating =
    average.source === "vacancy" ? { average: null, handicap: null } : { average: average.value, handicap };
  const opponent = result.sides.find(({ teamId }) => teamId !== side.teamId)?.team ?? null;
  return [{ ...league, next: { ...nextMatchOf(figures, result), opponent, ...rating } }];
}
