// Who is in the play-offs, and which ties must be rolled off first.
import type { Figures } from "../results/figures.js";
import type { TeamStanding } from "../results/results.js";
import { divisionsOf, lastCountingWeek } from "../season/occasions.js";
import type { Season } from "../season/season.js";

export interface Qualifier {
  teamId: string;
  reason: string;
}

/** Teams that are level for first place at the end of a part, in the league or in one division. */
export interface Tie {
  week: number;
  title: string;
  teamIds: string[];
}

/** One first place that is to be won. */
interface Race {
  week: number;
  /** As "the first half", or "East in part 2". */
  title: string;
  isOver: boolean;
  /** In order. */
  teams: TeamStanding[];
  /** Those who share first place, if any do. */
  level: string[];
}

function partTitle(index: number, parts: number): string {
  if (parts === 1) return "the season";
  return parts === 2 ? `the ${index === 0 ? "first" : "second"} half` : `part ${index + 1}`;
}

export function partEndsOf(season: Season): number[] {
  const last = lastCountingWeek(season);
  const splits = season.rules.splitAfterWeeks.filter((week) => week < last);
  return [...new Set([...splits.map((week) => lastCountingWeek(season, week)), last])];
}

export function isOverAt(figures: Figures, week: number): boolean {
  const { unfinished, status } = figures.standings(week);
  return week < figures.season.firstWeek || (unfinished.length === 0 && status === "finished");
}

function racesOf(figures: Figures): Race[] {
  const ends = partEndsOf(figures.season);
  const divisions = divisionsOf(figures.season);
  return ends.flatMap((week, index) => {
    const rows = figures.standings(week).teams.filter(({ withdrawn }) => !withdrawn);
    const part = partTitle(index, ends.length);
    const race = (title: string, teams: TeamStanding[]): Race => {
      const level = teams.filter((row) => (row.division ?? row).place === 1).map(({ id }) => id);
      return { week, title, isOver: isOverAt(figures, week), teams, level: level.length > 1 ? level : [] };
    };
    if (divisions.length === 0) return race(part, rows);
    return divisions.map((name) => {
      const own = rows.filter(({ division }) => division?.name === name);
      return race(
        ends.length > 1 ? `${name} in ${part}` : name,
        own.sort((a, b) => a.division!.place - b.division!.place),
      );
    });
  });
}

/** The earliest first. */
export function tiesOf(figures: Figures): Tie[] {
  const ended = racesOf(figures).filter(
    ({ week, isOver, level }) => isOver && level.length > 0 && week >= figures.season.firstWeek - 1,
  );
  return ended.map(({ week, title, level }) => ({ week, title, teamIds: level }));
}

/** By seed, as the teams stand now: the winners by overall record, and then the wild cards. */
export function fieldOf(figures: Figures): Qualifier[] {
  const { season } = figures;
  const { wildCards = 0, repeatWinner = "champion" } = season.rules.playOffs ?? {};
  const { teams, yearToDate } = figures.standings(lastCountingWeek(season));
  const overall = (yearToDate ?? teams).filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);
  const races = racesOf(figures).map((race) => ({
    ...race,
    teams: race.teams.filter(({ id }) => overall.includes(id)),
  }));
  const reasons = new Map<string, string>();
  const repeats: Race[] = [];
  for (const race of races) {
    const winner = race.teams[0]?.id;
    if (winner === undefined) continue;
    const earlier = reasons.get(winner);
    if (earlier) repeats.push(race);
    reasons.set(winner, earlier ? `${earlier} and ${race.title}` : `${race.isOver ? "Won" : "Leads"} ${race.title}`);
  }
  const hasWonAll = races.length > 1 && repeats.length === races.length - 1;
  if (hasWonAll && repeatWinner === "champion") return [...reasons].map(([teamId, reason]) => ({ teamId, reason }));
  for (const { title, teams: rows } of repeatWinner === "next" ? repeats : []) {
    const next = rows.find(({ id }) => !reasons.has(id));
    if (next) reasons.set(next.id, `Next in ${title}`);
  }
  const seeds = [
    ...overall.filter((id) => reasons.has(id)),
    ...overall.filter((id) => !reasons.has(id)).slice(0, wildCards),
  ];
  return seeds.map((teamId) => ({ teamId, reason: reasons.get(teamId) ?? "Wild card" }));
}
