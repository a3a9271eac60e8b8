// All that a bowler's own page shows, but for what is live.
import type { Figures } from "../../league/results/figures.js";
import type { SideResult } from "../../league/results/results.js";
import { addDays } from "../../league/schedule/calendar.js";
import { spellIn } from "../../league/season/season.js";
import { weekNow } from "../../money/books.js";
import { accountsOf } from "../../money/dues/accounts.js";
import type { OwnLeague, OwnPage } from "../../protocol/me/routes.js";
import { loadAbsences } from "../attendance/load.js";
import { readBowler } from "../bowlers/bowlers.js";
import { bowlingDayNow, centreRow } from "../centre/centre.js";
import { readLeague } from "../leagues/store/seasons.js";
import { readBooks } from "../money/load.js";
import { allowOwn } from "../platform/access/actor.js";
import { giveWay } from "../platform/background/pace.js";
import type { House } from "../platform/house.js";
import type { Call, Handlers } from "../platform/http/route.js";
import { readNight } from "../pots/load.js";
import { potsOnSale } from "../pots/selling.js";
import { nightsAndPlaces } from "./nights.js";

/** A season stays on the page for this long after its last night, which is time to settle up. */
const LINGERS_DAYS = 60;

async function ownPage({ house, actor, params }: Call<{ id: string }>): Promise<OwnPage> {
  const { db } = house;
  allowOwn(actor, params.id);
  const bowler = await readBowler(db, params.id);
  const today = await bowlingDayNow(db);
  const lately = { some: { date: { gte: new Date(addDays(today, -LINGERS_DAYS)) } } };
  const rows = await db.league.findMany({
    where: { members: { some: { id: bowler.id } }, ...(actor.leagueId ? { id: actor.leagueId } : { weeks: lately }) },
    select: { id: true },
    orderBy: { name: "asc" },
  });
  const leagues: OwnLeague[] = [];
  for (const { id } of rows) {
    const figures = await readLeague(house, id);
    await giveWay();
    if (figures.lookup.members.has(bowler.id)) leagues.push(await ownLeague(house, figures, bowler.id, today));
  }
  return { bowler, today, currency: (await centreRow(db)).currency, leagues };
}

async function ownLeague(house: House, figures: Figures, bowlerId: string, today: string): Promise<OwnLeague> {
  const { id, name } = figures.season;
  const { teams, bowlers } = figures.standings();
  const row = bowlers.find((bowler) => bowler.id === bowlerId);
  const team = teams.find((one) => one.id === row?.teamId);
  const hasResults = teams.some(({ won, lost }) => won + lost > 0);
  const { nights, places } = nightsAndPlaces(figures, bowlerId, today, await loadAbsences(house.db, id, today));
  const [next] = nights;
  const hasPots = next && (await house.db.pot.count({ where: { ownerId: id, round: next.week, open: true } })) > 0;
  return {
    ...{ id, name, nights, places, average: row?.average ?? null },
    standing: team && hasResults ? { team: team.name, place: team.place, tied: team.tied, teams: teams.length } : null,
    postponed: figures.season.matches
      .filter(({ postponed, sides }) => postponed && sides.some(({ teamId }) => teamId === row?.teamId))
      .map(({ week }) => week),
    last: lastMatchOf(figures, bowlerId),
    account: await accountOf(house, id, bowlerId, today),
    pots: hasPots
      ? potsOnSale(await readNight(house, { leagueId: id, week: next.week }), bowlerId, next.attendance === "out")
      : [],
  };
}

function lastMatchOf(figures: Figures, bowlerId: string): OwnLeague["last"] {
  const member = figures.lookup.members.get(bowlerId)!;
  const bowledFor = ({ lines }: SideResult): boolean =>
    lines.flatMap((line) => line.crew ?? line).some((one) => one.bowlerId === bowlerId);
  for (let week = figures.latestWeek; week >= figures.season.firstWeek; week--) {
    const sides = figures
      .matches(week)
      .flatMap((match) => (match.status === "finished" ? match.sides.map((side) => ({ match, side })) : []));
    const own =
      sides.find(({ side }) => bowledFor(side)) ??
      sides.find(({ side }) => side.teamId === spellIn(member, week)?.teamId);
    if (!own) continue;
    const { match, side } = own;
    const games = side.lines.find((line) => line.bowlerId === bowlerId && !line.crew)?.games ?? [];
    return {
      matchId: match.id,
      week,
      date: side.date ?? match.date,
      sides: [side, ...match.sides.filter((other) => other !== side)].map(({ team, points }) => ({ team, points })),
      games: games.flatMap((game, index) => (game?.kind === "bowled" ? { game: index + 1, total: game.total } : [])),
    };
  }
  return null;
}

async function accountOf(
  house: House,
  leagueId: string,
  bowlerId: string,
  today: string,
): Promise<OwnLeague["account"]> {
  if ((await house.db.treasury.count({ where: { leagueId } })) === 0) return null;
  const books = await readBooks(house, leagueId);
  const { balance = 0, arrears = 0 } = accountsOf(books, weekNow(books, today)).find(({ id }) => id === bowlerId) ?? {};
  return { balance, arrears };
}

export const ownPageHandlers = { "GET /bowlers/{id}/page": ownPage } satisfies Partial<Handlers>;
