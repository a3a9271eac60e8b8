// The rows in which two states of a season differ.
import { isDeepStrictEqual } from "node:util";
import { differsOnlyInMatches, type Figures } from "../../../league/results/figures.js";
import type { Season } from "../../../league/season/season.js";
import { asJson, type Db } from "../../platform/database/database.js";
import type { Prisma } from "../../platform/database/generated/client.js";
import { differenceOf, sizeOf, type Difference } from "./difference.js";

type Part = "weeks" | "teams" | "members" | "matches" | "overrides" | "adjustments" | "rollOffs";

/** Its matches are stamped with `version`. */
export function partsBetween(before: Season | undefined, after: Season, version: number): Difference[] {
  const leagueId = after.id;
  const inLeague = <Row>(row: Row): Row & { leagueId: string } => ({ ...row, leagueId });
  return [
    differenceOf("LeagueWeek", before?.weeks, after.weeks, ({ kind = null, discipline = null, ...week }) =>
      inLeague({ ...week, kind, discipline }),
    ),
    differenceOf("Team", before?.teams, after.teams, ({ division = null, ...team }) => inLeague({ ...team, division })),
    differenceOf("Member", before?.members, after.members, ({ name, ...member }) => inLeague(member)),
    differenceOf("Match", before?.matches, after.matches, ({ date = null, postponed = null, stake = null, ...match }) =>
      inLeague({ ...match, date, postponed, stake, version }),
    ),
    differenceOf("Override", before?.overrides, after.overrides, inLeague),
    differenceOf("Adjustment", before?.adjustments, after.adjustments, inLeague),
    differenceOf("RollOff", before?.rollOffs, after.rollOffs, inLeague),
  ];
}

function settingsOf(season: Season): Omit<Season, Part | "version"> {
  const { weeks, teams, members, matches, overrides, adjustments, rollOffs, version, ...settings } = season;
  return settings;
}

export function seasonsDiffer(before: Season, after: Season, parts: Difference[]): boolean {
  return sizeOf(parts) > 0 || !isDeepStrictEqual(settingsOf(before), settingsOf(after));
}

/** What is to be written to a league's own row. */
export type LeagueRow = { isNew: true; data: Prisma.LeagueCreateManyInput } | { isNew: false; data: LeagueUpdate };

type LeagueUpdate = Prisma.LeagueUpdateManyMutationInput & { id: string };

export function leagueRowOf(before: Season | undefined, { season, latestWeek }: Figures): LeagueRow {
  const { id, version, rules, calendar } = season;
  if (before && differsOnlyInMatches(before, season)) return { isNew: false, data: { id, version, latestWeek } };
  const json = { rules: asJson(rules), calendar: asJson(calendar) };
  const data = { ...settingsOf(season), ...json, version, setupVersion: version, latestWeek };
  return before ? { isNew: false, data } : { isNew: true, data };
}

export async function writeLeagueRow(db: Db, row: LeagueRow): Promise<void> {
  const { id, ...changes } = row.data;
  if (row.isNew) await db.league.createMany({ data: row.data });
  else await db.league.updateMany({ where: { id }, data: changes });
}
