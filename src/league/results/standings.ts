import { bowlerHandicap } from "../../competition/handicap.js";
import { nightOf } from "../schedule/moment.js";
import type { Member, Season } from "../season/season.js";
import { seriesToMove, standingAverage, tallyBefore } from "./averages.js";
import type { Lookup } from "./lookup.js";
import type { BowlerStanding, MatchResult, Standings } from "./results.js";
import { addWeek, rankTeams, type TeamRecords } from "./table.js";

/** What one week hands on to the next. */
export interface Running {
  part: TeamRecords;
  year: TeamRecords;
  unfinished: Standings["unfinished"];
  provisional: boolean;
}

export const beforeTheSeason: Running = { part: new Map(), year: new Map(), unfinished: [], provisional: false };

const isSplit = (season: Season): boolean => season.rules.splitAfterWeeks.length > 0;

export function runWeek(season: Season, before: Running, week: number, matches: MatchResult[]): Running {
  const year = addWeek(season, before.year, week, matches, false);
  const restart = season.rules.splitAfterWeeks.includes(week - 1);
  const unfinished = matches
    .filter((match) => match.status !== "finished")
    .map(({ id, sides, status }) => ({
      matchId: id,
      week,
      teams: sides.map((side) => side.team),
      postponed: status === "postponed",
    }));
  return {
    year,
    part: isSplit(season) ? addWeek(season, before.part, week, matches, restart) : year,
    unfinished: [...before.unfinished, ...unfinished],
    provisional: before.provisional || matches.some((match) => match.provisional),
  };
}

export function weekStatus(matches: MatchResult[]): Standings["status"] {
  if (matches.every((match) => match.status === "upcoming" || match.status === "postponed")) return "upcoming";
  return matches.every((match) => match.status === "finished") ? "finished" : "partial";
}

export function standingsOf(lookup: Lookup, running: Running, week: number, matches: MatchResult[]): Standings {
  const { season } = lookup;
  const teams = season.teams.toSorted((a, b) => a.number - b.number);
  const rank = (records: TeamRecords, scope: "part" | "season"): Standings["teams"] =>
    rankTeams(teams, records, week, matches, rollOffOrder(season, records, week, scope));
  return {
    week,
    version: season.version,
    date: season.weeks[week - 1]?.date ?? "",
    status: weekStatus(matches),
    provisional: running.provisional,
    unfinished: running.unfinished,
    part: partOf(season, week),
    teams: rank(running.part, "part"),
    yearToDate: isSplit(season) ? rank(running.year, "season") : null,
    bowlers: [...teams.map((team) => team.id), null].flatMap((teamId) =>
      lookup.roster(week, teamId).map((member) => bowlerStanding(lookup, member, teamId, week)),
    ),
    notes: notesUpTo(lookup, week),
  };
}

/** A roll-off for first place lapses when a correction breaks the tie. One between the parts' winners does not. */
function rollOffOrder(season: Season, records: TeamRecords, week: number, scope: "part" | "season"): string[] {
  const rollOff = season.rollOffs.find((one) => one.week === week && (!isSplit(season) || one.scope === scope));
  if (!rollOff || scope === "season") return rollOff?.teamIds ?? [];
  const bowling = season.teams.filter((team) => team.withdrawnFrom === null || team.withdrawnFrom > week);
  const most = Math.max(...bowling.map((team) => records.get(team.id)?.won ?? 0));
  return rollOff.teamIds.filter((id) => records.get(id)?.won === most);
}

function partOf(season: Season, week: number): Standings["part"] {
  if (!isSplit(season)) return null;
  const ended = season.rules.splitAfterWeeks.filter((last) => last < week);
  const toWeek = season.rules.splitAfterWeeks[ended.length] ?? season.weeks.length;
  return { number: ended.length + 1, fromWeek: (ended.at(-1) ?? 0) + 1, toWeek };
}

function bowlerStanding(lookup: Lookup, member: Member, teamId: string | null, week: number): BowlerStanding {
  const { rules, gamesPerMatch } = lookup.season;
  const tally = tallyBefore(lookup.tallies, member, nightOf(week + 1));
  const next = standingAverage(rules, member, tally)?.value ?? null;
  const { toRaise, toDrop } = seriesToMove(tally, gamesPerMatch);
  return {
    id: member.id,
    name: member.name,
    teamId,
    group: member.group,
    games: tally.games,
    pins: tally.pins,
    average: tally.games > 0 ? Math.floor(tally.pins / tally.games) : next,
    enteringAverage: member.enteringAverage,
    nextAverage: next,
    handicap: next === null ? null : bowlerHandicap(rules.handicap, next),
    highGame: tally.highGame,
    highSeries: tally.highSeries,
    toRaise,
    toDrop,
  };
}

/** Points as they are printed, such as 2½. */
export function printPoints(points: number): string {
  if (Math.abs(points % 1) !== 0.5) return String(points);
  const sign = points < 0 ? "-" : "";
  const whole = Math.trunc(Math.abs(points));
  return whole === 0 ? `${sign}½` : `${sign}${whole}½`;
}

function notesUpTo(lookup: Lookup, week: number): Standings["notes"] {
  const { adjustments, matches, rollOffs } = lookup.season;
  const notes = adjustments.map(({ week, teamId, points, reason }) => {
    const amount = `${printPoints(Math.abs(points))} ${Math.abs(points) > 1 ? "points" : "point"}`;
    return { week, text: `${lookup.teamName(teamId)} ${points > 0 ? "given" : "docked"} ${amount}: ${reason}` };
  });
  for (const match of matches.filter(({ sides }) => sides.some((side) => side.forfeit))) {
    for (const { teamId, forfeit } of lookup.sides(match)) {
      if (!forfeit) continue;
      const games = `${forfeit.games.length > 1 ? "games" : "game"} ${forfeit.games.join(", ")}`;
      notes.push({ week: match.week, text: `${lookup.teamName(teamId)} forfeited ${games}: ${forfeit.reason}` });
    }
  }
  for (const { week, teamIds } of rollOffs) {
    notes.push({ week, text: `Roll-off: ${teamIds.map((id) => lookup.teamName(id)).join(", then ")}` });
  }
  return notes.filter((note) => note.week <= week).sort((a, b) => a.week - b.week);
}
