// Who is in the play-offs, and which ties must be rolled off first.
import { addTo } from "../../competition/lists.js";
import type { Figures } from "../results/figures.js";
import type { TeamStanding } from "../results/results.js";
import { divisionsOf, lastCountingWeek } from "../season/occasions.js";
import { hasWithdrawn, teamOf, type Season } from "../season/season.js";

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
  /** In order. None while nobody has a point to their name, won or lost. */
  teams: TeamStanding[];
  /** Those who share first place, if any do. */
  level: string[];
}

export function partTitle(index: number, parts: number): string {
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

const hasResults = ({ won, lost, unearned }: TeamStanding): boolean => won + lost + unearned > 0;

function racesOf(figures: Figures): Race[] {
  const ends = partEndsOf(figures.season);
  const divisions = divisionsOf(figures.season);
  return ends.flatMap((week, index) => {
    const rows = figures.standings(week).teams.filter(({ withdrawn }) => !withdrawn);
    const part = partTitle(index, ends.length);
    const race = (title: string, all: TeamStanding[]): Race => {
      const teams = all.some(hasResults) ? all : [];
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
  const ended = racesOf(figures).filter(({ isOver, level }) => isOver && level.length > 0);
  return ended.map(({ week, title, level }) => ({ week, title, teamIds: level }));
}

/** The races that were run before the league moved here, and whose winners are not known. */
export function unknownRacesOf(figures: Figures): string[] {
  const before = racesOf(figures).filter(({ week, teams }) => week < figures.season.firstWeek && teams.length === 0);
  return before.map(({ title }) => title);
}

function standingIn({ isOver, level, teams }: Race, teamId: string): string {
  if (level.includes(teamId)) return "tied in";
  if (teams[0]!.id !== teamId) return "next in";
  return isOver ? "won" : "leads";
}

/** As "Won the first half and the second half", or "Won the first half and leads the second half". */
function reasonFor(teamId: string, races: Race[]): string {
  const standings = races.map((race) => standingIn(race, teamId));
  const said = races.map(({ title }, at) =>
    standings[at] === standings[at - 1] ? title : `${standings[at]} ${title}`,
  );
  return said.join(" and ").replace(/^./, (letter) => letter.toUpperCase()) || "Wild card";
}

/** By seed, as the teams stand now: the winners by overall record, and then the wild cards. */
export function fieldOf(figures: Figures): Qualifier[] {
  const { season } = figures;
  const { wildCards = 0, repeatWinner = "champion" } = season.rules.playOffs ?? {};
  const last = lastCountingWeek(season);
  const { teams, yearToDate } = figures.standings(last);
  const firstRound = season.weeks.find(({ number, kind }) => number > last && kind === "play-off")?.number ?? last;
  const rows = (yearToDate ?? teams).filter(({ id }) => !hasWithdrawn(teamOf(season, id), firstRound));
  const overall = rows.some(hasResults) ? rows.map(({ id }) => id) : [];

  const races = racesOf(figures);
  const won = new Map<string, Race[]>();
  const repeats: Race[] = [];
  for (const race of races) {
    const winner = race.teams.find(({ id }) => overall.includes(id))?.id;
    if (winner === undefined) continue;
    if (won.has(winner)) repeats.push(race);
    addTo(won, winner, race);
  }
  const hasWonAll = races.length > 1 && repeats.length === races.length - 1 && repeatWinner === "champion";
  for (const race of repeatWinner === "next" ? repeats : []) {
    const next = race.teams.find(({ id }) => overall.includes(id) && !won.has(id));
    if (next) won.set(next.id, [race]);
  }
  const seeds = [
    ...overall.filter((id) => won.has(id)),
    ...overall.filter((id) => !won.has(id)).slice(0, hasWonAll ? 0 : wildCards),
  ];
  return seeds.map((teamId) => ({ teamId, reason: reasonFor(teamId, won.get(teamId) ?? []) }));
}
