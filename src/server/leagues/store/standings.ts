// The standings of every week up to the latest. They follow from the season, and are written with it. Those of a large
// change would keep the lanes waiting, so the league notes how far they got, and the rest follow its commit in slices.
import pTimeout from "p-timeout";
import type { Figures } from "../../../league/results/figures.js";
import type { Standings } from "../../../league/results/results.js";
import { inSlice } from "../../platform/background/pace.js";
import type { Work } from "../../platform/commands/command.js";
import type { Db } from "../../platform/database/database.js";
import { lockVersioned } from "../../platform/database/locks.js";
import type { House } from "../../platform/house.js";
import { sheetsSavedBy } from "../../sheets/load.js";
import { differenceOf, sizeOf, writeDifferences, type Difference } from "./difference.js";
import { readLeague } from "./seasons.js";

const ROWS_WITH_A_CHANGE = 1000;
const ROWS_A_SLICE = 400;
/** How long the answer to a change waits for the rest, unless a lane is waiting for that answer. */
const ANSWER_WAITS_MS = 3000;

export interface WeekOfStandings {
  leagueId: string;
  week: number;
  differences: Difference[];
}

/** The weeks whose standings a change may have moved. */
export function weeksReached(before: Figures | undefined, after: Figures): number[] {
  const latestBefore = before?.latestWeek ?? 0;
  const first = Math.min(after.changedFrom, latestBefore + 1, after.latestWeek + 1);
  const last = Math.max(latestBefore, after.latestWeek);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function standingsBetween(before: Figures | undefined, after: Figures, week: number): WeekOfStandings {
  const leagueId = after.season.id;
  const [was, now] = [savedIn(before, week), savedIn(after, week)];
  const differences = [
    differenceOf("TeamStanding", was?.teams, now?.teams, (team) => {
      const { id, place, won, lost, unearned, scratchPins, handicapPins } = team;
      return { leagueId, week, teamId: id, place, won, lost, unearned, scratchPins, handicapPins };
    }),
    differenceOf("BowlerStanding", was?.bowlers, now?.bowlers, ({ id, games, pins, average, handicap }) => {
      return { leagueId, week, bowlerId: id, games, pins, average, handicap };
    }),
  ];
  return { leagueId, week, differences };
}

function savedIn(figures: Figures | undefined, week: number): Standings | undefined {
  if (!figures || week < figures.season.firstWeek || week > figures.latestWeek) return undefined;
  return figures.standings(week);
}

/** Each league's weeks must be in order. */
export async function writeStandings(work: Work, weeks: WeekOfStandings[]): Promise<void> {
  const { db, house } = work;
  const differences = weeks.flatMap((one) => one.differences);
  if (sizeOf(differences) <= ROWS_WITH_A_CHANGE) return writeDifferences(db, differences);

  const moved = weeks.filter((one) => sizeOf(one.differences) > 0);
  for (const id of new Set(moved.map(({ leagueId }) => leagueId))) {
    const { week } = moved.find(({ leagueId }) => leagueId === id)!;
    const isFurtherOn = [{ standingsBehindFrom: null }, { standingsBehindFrom: { gt: week } }];
    await db.league.updateMany({ where: { id, OR: isFurtherOn }, data: { standingsBehindFrom: week } });
  }
  work.afterCommit.push(async () => {
    const catchingUp = catchUpStandings(house);
    if (sheetsSavedBy(work).size === 0) await pTimeout(catchingUp, { milliseconds: ANSWER_WAITS_MS, message: false });
  });
}

/** It never fails. What is left behind is taken up at the next start, and meanwhile nobody reads it. */
export async function catchUpStandings(house: House): Promise<void> {
  try {
    await house.turns.acquire("standings", async () => {
      while (!house.stopping.aborted) {
        const behind = await house.db.league.findFirst({ where: { standingsBehindFrom: { not: null } } });
        if (!behind) return;
        const figures = await readLeague(house, behind.id);
        await inSlice(() =>
          house.database.prisma.$transaction((db) => writeSlice(db, figures, behind.standingsBehindFrom!)),
        );
      }
    });
  } catch (error) {
    if (!house.stopping.aborted) house.log.warn({ cause: (error as Error).message }, "standings not saved yet");
  }
}

/** Writes nothing if the league has changed since `figures` and `from` were read. */
async function writeSlice(db: Db, figures: Figures, from: number): Promise<void> {
  const { id, version } = figures.season;
  await lockVersioned(db, "League", [id]);
  const differences: Difference[] = [];
  let next = from;
  while (next <= figures.latestWeek && sizeOf(differences) < ROWS_A_SLICE) {
    differences.push(...standingsBetween(undefined, figures, next++).differences);
  }
  const isLast = next > figures.latestWeek;
  const { count } = await db.league.updateMany({
    where: { id, version, standingsBehindFrom: from },
    data: { standingsBehindFrom: isLast ? null : next },
  });
  if (count === 0) return;
  const where = { leagueId: id, week: { gte: from, lt: isLast ? undefined : next } };
  await db.teamStanding.deleteMany({ where });
  await db.bowlerStanding.deleteMany({ where });
  await writeDifferences(db, differences);
}
