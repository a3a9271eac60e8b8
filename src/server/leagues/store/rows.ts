// Writes the rows in which two states of a season differ.
import { isDeepStrictEqual } from "node:util";
import { differsOnlyInMatches, type Figures } from "../../../league/results/figures.js";
import type { Season } from "../../../league/season/season.js";
import { asJson, type Db } from "../../platform/database/database.js";
import { differenceOf, isEmpty, saveDifference, type Difference } from "./difference.js";

type Part = "weeks" | "teams" | "members" | "matches" | "overrides" | "adjustments" | "rollOffs";

type Differences = { [Name in Part]: Difference<Season[Name][number]> };

const idOf = ({ id }: { id: string }): string => id;

function differencesOf(before: Season | undefined, after: Season): Differences {
  return {
    weeks: differenceOf(before?.weeks ?? [], after.weeks, ({ number }) => number),
    teams: differenceOf(before?.teams ?? [], after.teams, idOf),
    members: differenceOf(before?.members ?? [], after.members, idOf),
    matches: differenceOf(before?.matches ?? [], after.matches, idOf),
    overrides: differenceOf(before?.overrides ?? [], after.overrides, ({ week, bowlerId }) => `${week} ${bowlerId}`),
    adjustments: differenceOf(before?.adjustments ?? [], after.adjustments, idOf),
    rollOffs: differenceOf(before?.rollOffs ?? [], after.rollOffs, ({ week, scope }) => `${week} ${scope}`),
  };
}

function settingsOf(season: Season): Omit<Season, Part | "version"> {
  const { weeks, teams, members, matches, overrides, adjustments, rollOffs, version, ...settings } = season;
  return settings;
}

export function seasonsDiffer(before: Season, after: Season): boolean {
  const sameSettings = isDeepStrictEqual(settingsOf(before), settingsOf(after));
  return !sameSettings || !Object.values(differencesOf(before, after)).every(isEmpty);
}

export async function writeSeason(db: Db, before: Season | undefined, { season, latestWeek }: Figures): Promise<void> {
  const { id, version } = season;
  const row = {
    ...settingsOf(season),
    rules: asJson(season.rules),
    calendar: asJson(season.calendar),
    version,
    setupVersion: version,
    latestWeek,
  };
  if (!before) await db.league.createMany({ data: row });
  else if (differsOnlyInMatches(before, season))
    await db.league.updateMany({ where: { id }, data: { version, latestWeek } });
  else await db.league.updateMany({ where: { id }, data: row });

  const differences = differencesOf(before, season);
  await writeRoster(db, season, differences);
  await writeSchedule(db, season, differences);
  await writeRulings(db, season, differences);
}

async function writeRoster(db: Db, { id: leagueId }: Season, { teams, members }: Differences): Promise<void> {
  await saveDifference(
    teams,
    (rows) => db.team.deleteMany({ where: { leagueId, id: { in: rows.map(idOf) } } }),
    (rows) => {
      const data = rows.map((team) => ({
        ...team,
        leagueId,
        carried: team.carried ? asJson(team.carried) : undefined,
      }));
      return db.team.createMany({ data });
    },
  );
  await saveDifference(
    members,
    (rows) => db.member.deleteMany({ where: { leagueId, id: { in: rows.map(idOf) } } }),
    (rows) => {
      const data = rows.map(({ name, ...member }) => ({ ...member, leagueId, spells: asJson(member.spells) }));
      return db.member.createMany({ data });
    },
  );
}

async function writeSchedule(
  db: Db,
  { id: leagueId, version }: Season,
  { weeks, matches }: Differences,
): Promise<void> {
  await saveDifference(
    weeks,
    (rows) => db.leagueWeek.deleteMany({ where: { leagueId, number: { in: rows.map(({ number }) => number) } } }),
    (rows) =>
      db.leagueWeek.createMany({ data: rows.map((week) => ({ ...week, leagueId, date: new Date(week.date) })) }),
  );
  await saveDifference(
    matches,
    (rows) => db.match.deleteMany({ where: { leagueId, id: { in: rows.map(idOf) } } }),
    (rows) => {
      const data = rows.map(({ date, sides, ...match }) => {
        return { ...match, leagueId, version, date: date ? new Date(date) : null, sides: asJson(sides) };
      });
      return db.match.createMany({ data });
    },
  );
}

async function writeRulings(db: Db, { id: leagueId }: Season, differences: Differences): Promise<void> {
  const inLeague = <Row>(rows: Row[]): (Row & { leagueId: string })[] => rows.map((row) => ({ ...row, leagueId }));
  await saveDifference(
    differences.overrides,
    async (rows) => {
      // A week at a time, since a statement takes only so many values.
      for (const week of new Set(rows.map((row) => row.week))) {
        const ids = rows.filter((row) => row.week === week).map(({ bowlerId }) => bowlerId);
        await db.override.deleteMany({ where: { leagueId, week, bowlerId: { in: ids } } });
      }
    },
    (rows) => db.override.createMany({ data: inLeague(rows) }),
  );
  await saveDifference(
    differences.adjustments,
    (rows) => db.adjustment.deleteMany({ where: { leagueId, id: { in: rows.map(idOf) } } }),
    (rows) => db.adjustment.createMany({ data: inLeague(rows) }),
  );
  await saveDifference(
    differences.rollOffs,
    (rows) => db.rollOff.deleteMany({ where: { leagueId, OR: rows.map(({ week, scope }) => ({ week, scope })) } }),
    (rows) => db.rollOff.createMany({ data: inLeague(rows) }),
  );
}
