import { nightOf } from "../schedule/moment.js";
import { divisionsOf, lastCountingWeek, splitsBefore } from "../season/occasions.js";
import { hasWithdrawn, type Member, type RollOff, type Season, type Team } from "../season/season.js";
import { leagueAverage, seriesToMove, standingAverage, tallyBefore } from "./averages.js";
import type { BowledRollOff } from "./deciders.js";
import type { Lookup } from "./lookup.js";
import { rateMember } from "./rating.js";
import type { BowlerStanding, MatchResult, Standings } from "./results.js";
import { addWeek, rankTeams, type TeamRecords } from "./table.js";
import { pointsInWords } from "./words.js";

/** What one week hands on to the next. */
export interface Running {
  part: TeamRecords;
  year: TeamRecords;
  unfinished: Standings["unfinished"];
  provisional: boolean;
}

export const beforeTheSeason: Running = { part: new Map(), year: new Map(), unfinished: [], provisional: false };

const isSplit = (season: Season): boolean => season.rules.splitAfterWeeks.length > 0;

/** Play-offs, roll-offs and fun nights add nothing to the standings, and win no prizes for high scores. */
export const counting = (matches: MatchResult[]): MatchResult[] => matches.filter(({ kind }) => !kind);

export function runWeek(season: Season, before: Running, week: number, all: MatchResult[]): Running {
  const matches = counting(all);
  const year = addWeek(season, before.year, week, matches, false);
  const restart = splitsBefore(season, week).length > splitsBefore(season, week - 1).length;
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

export function standingsOf(
  lookup: Lookup,
  running: Running,
  week: number,
  matches: MatchResult[],
  bowled: BowledRollOff[],
): Standings {
  const { season } = lookup;
  const teams = season.teams.toSorted((a, b) => a.number - b.number);
  const divisions = divisionsOf(season);

  function rank(records: TeamRecords, scope: "part" | "season"): Standings["teams"] {
    const among = (some: Team[]): Standings["teams"] =>
      rankTeams(
        season.rules,
        some,
        records,
        week,
        counting(matches),
        rollOffOrder(season, some, records, week, scope, bowled),
      );
    const rows = among(teams);
    for (const name of divisions) {
      for (const { id, place, tied } of among(teams.filter(({ division }) => division === name))) {
        rows.find((row) => row.id === id)!.division = { name, place, tied };
      }
    }
    return rows;
  }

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
    notes: notesUpTo(lookup, week, bowled),
  };
}

/** A roll-off for first place lapses when a correction changes who is tied. One between the parts' winners does not. */
function rollOffOrder(
  season: Season,
  teams: Team[],
  records: TeamRecords,
  week: number,
  scope: "part" | "season",
  bowled: BowledRollOff[],
): string[] {
  // The places stand through the weeks that add nothing to them.
  const weeks = [week, lastCountingWeek(season, week)].filter((one) => season.weeks[one - 1]?.kind !== "play-off");
  const recorded = season.rollOffs.filter(
    (one) => weeks.includes(one.week) && (!isSplit(season) || one.scope === scope),
  );
  if (scope === "season") return recorded[0]?.teamIds ?? [];
  const bowling = teams.filter((team) => !hasWithdrawn(team, week));
  const most = Math.max(...bowling.map((team) => records.get(team.id)?.won ?? 0));
  const level = bowling.filter(({ id }) => records.get(id)?.won === most).map(({ id }) => id);
  const levelIn = ({ teamIds }: { teamIds: string[] }): string[] => teamIds.filter((id) => level.includes(id));
  // A record may name only the first of many, but one division's says nothing of another's teams.
  const least = divisionsOf({ teams }).length > 1 ? level.length : 2;
  const orders = [
    ...recorded.map(levelIn).filter((order) => order.length >= least),
    ...bowled.filter((one) => weeks.includes(one.week) && levelIn(one).length === level.length).map(levelIn),
  ];
  return orders[0] ?? [];
}

function partOf(season: Season, week: number): Standings["part"] {
  if (!isSplit(season)) return null;
  const ended = splitsBefore(season, week);
  const toWeek =
    season.rules.splitAfterWeeks[ended.length] ?? Math.max(lastCountingWeek(season), (ended.at(-1) ?? 0) + 1);
  return { number: ended.length + 1, fromWeek: (ended.at(-1) ?? 0) + 1, toWeek };
}

function bowlerStanding(lookup: Lookup, member: Member, teamId: string | null, week: number): BowlerStanding {
  const { rules, gamesPerMatch } = lookup.season;
  const tally = tallyBefore(lookup.tallies, member, nightOf(week + 1));
  const next = standingAverage(rules, member, tally);
  const { toRaise, toDrop } = seriesToMove(rules, member, tally, gamesPerMatch);
  return {
    id: member.id,
    name: member.name,
    teamId,
    group: member.group,
    games: tally.games,
    pins: tally.pins,
    average: (leagueAverage(rules, member, tally) ?? next)?.value ?? null,
    enteringAverage: member.enteringAverage,
    nextAverage: next?.value ?? null,
    handicap: next && rateMember(rules, member, next).handicap,
    highGame: tally.highGame,
    highSeries: tally.highSeries,
    toRaise,
    toDrop,
  };
}

/** One record holds all of a week's roll-offs: one for each play-off match, or for each division. */
function tiesIn(lookup: Lookup, { week, teamIds }: RollOff): string[][] {
  const isPlayOff = lookup.season.weeks[week - 1]?.kind === "play-off";
  const tieOf = (id: string, index: number): unknown =>
    isPlayOff ? Math.floor(index / 2) : lookup.teams.get(id)?.division;
  const ties = [...new Set(teamIds.map(tieOf))].map((tie) => teamIds.filter((id, index) => tieOf(id, index) === tie));
  return ties.every(({ length }) => length > 1) ? ties : [teamIds];
}

function notesUpTo(lookup: Lookup, week: number, bowled: BowledRollOff[]): Standings["notes"] {
  const { adjustments, matches, rollOffs } = lookup.season;
  const notes = adjustments.map(({ week, teamId, points, reason }) => {
    const amount = pointsInWords(Math.abs(points));
    return { week, text: `${lookup.teamName(teamId)} ${points > 0 ? "given" : "docked"} ${amount}: ${reason}` };
  });
  for (const match of matches.filter(({ sides }) => sides.some((side) => side.forfeit))) {
    for (const { teamId, forfeit } of lookup.sides(match)) {
      if (!forfeit) continue;
      const games = `${forfeit.games.length > 1 ? "games" : "game"} ${forfeit.games.join(", ")}`;
      notes.push({ week: match.week, text: `${lookup.teamName(teamId)} forfeited ${games}: ${forfeit.reason}` });
    }
  }
  const orderOf = (teamIds: string[]): string => teamIds.map((id) => lookup.teamName(id)).join(", then ");
  for (const rollOff of rollOffs) {
    for (const teamIds of tiesIn(lookup, rollOff))
      notes.push({ week: rollOff.week, text: `Roll-off: ${orderOf(teamIds)}` });
  }
  for (const { week, bowledIn, teamIds } of bowled) {
    notes.push({ week, text: `Roll-off, bowled in week ${bowledIn}: ${orderOf(teamIds)}` });
  }
  return notes.filter((note) => note.week <= week).sort((a, b) => a.week - b.week);
}
