import { dateOfSide } from "../season/dates.js";
import { hasScores, type Override, type Season } from "../season/season.js";
import { weekOf, type Figures } from "./figures.js";
import type { MatchResult } from "./results.js";

interface Shift<Value> {
  id: string;
  name: string;
  from: Value;
  to: Value;
}

/** What a change does to the figures. Averages and places are the latest; the rest go week by week. */
export interface Effects {
  averages: Shift<number | null>[];
  handicaps: (Shift<number> & { week: number })[];
  points: (Shift<number> & { week: number })[];
  places: Shift<number | null>[];
  /** Left out when none moves. With no name it is the week's own night, and otherwise one team's match. */
  dates?: (Shift<string> & { week: number })[];
}

interface Figure<Value> {
  id: string;
  name: string;
  value: Value;
}

function shifts<Value>(before: Figure<Value>[], after: Figure<Value>[], missing?: Value): Shift<Value>[] {
  const moved: Shift<Value>[] = [];
  after.forEach(({ id, name, value }, index) => {
    const old = before[index]?.id === id ? before[index] : before.find((figure) => figure.id === id);
    const from = old ? old.value : missing;
    if (from !== undefined && from !== value) moved.push({ id, name, from, to: value });
  });
  return moved;
}

/** The lines that have a score, with their bowlers' figures for that night. */
function nightsOf(matches: MatchResult[]): { id: string; name: string; average: number; handicap: number }[] {
  const nights = [];
  for (const side of matches.flatMap((match) => match.sides)) {
    for (const { bowlerId: id, name, average, handicap, games } of side.lines) {
      if (id !== null && games.some((game) => game && game.kind !== "vacant"))
        nights.push({ id, name, average, handicap });
    }
  }
  return nights;
}

/** A team is listed only where its day moves otherwise than with its week's night. */
function datesMoved(before: Figures, after: Figures): NonNullable<Effects["dates"]> {
  const daysOf = ({ season, lookup }: Figures, week: number): Figure<string>[] =>
    lookup.matches(week).flatMap((match) =>
      lookup.sides(match).map((side) => ({
        id: side.teamId,
        name: lookup.teamName(side.teamId),
        value: dateOfSide(season, match, side),
      })),
    );
  const kept = after.season.weeks.slice(after.changedFrom - 1, before.season.weeks.length);
  return kept.flatMap(({ number: week, date: to }) => {
    const from = weekOf(before.season, week).date;
    const night = from === to ? [] : [{ id: "", name: "", from, to }];
    const teams = shifts(daysOf(before, week), daysOf(after, week)).filter(
      (shift) => shift.from !== from || shift.to !== to,
    );
    return [...night, ...teams].map((shift) => ({ ...shift, week }));
  });
}

/** Matches that were bowled ahead have their points too, though the league has not reached their week. */
function lastWeekScored({ season, latestWeek }: Figures): number {
  return Math.max(latestWeek, season.matches.findLast(({ sides }) => sides.some(hasScores))?.week ?? 0);
}

/** The records in `samePerson` are being merged or parted, so a night is followed from the one to the other. */
export function effectsOf(before: Figures, after: Figures, samePerson: string[] = []): Effects {
  const person = (id: string): string => (samePerson.includes(id) ? samePerson.at(-1)! : id);
  const matchesIn = (figures: Figures, week: number): MatchResult[] =>
    week <= figures.season.weeks.length ? figures.matches(week) : [];
  const weekly = (read: (matches: MatchResult[]) => Figure<number>[]): Effects["points"] =>
    after.season.weeks
      .slice(after.changedFrom - 1, Math.max(lastWeekScored(before), lastWeekScored(after)))
      .flatMap(({ number: week }) =>
        shifts(read(matchesIn(before, week)), read(matchesIn(after, week))).map((shift) => ({ ...shift, week })),
      );
  const latest = (read: (figures: Figures) => Figure<number | null>[]): Effects["places"] =>
    shifts(read(before), read(after), null);
  const dates = datesMoved(before, after);
  return {
    ...(dates.length > 0 && { dates }),
    averages: latest((figures) => figures.standings().bowlers.map((row) => ({ ...row, value: row.average }))),
    handicaps: weekly((matches) =>
      nightsOf(matches).map(({ id, name, handicap }) => ({ id: person(id), name, value: handicap })),
    ),
    points: weekly((matches) =>
      matches.flatMap(({ sides, kind }) =>
        sides.map((side) => ({ id: side.teamId, name: side.team, value: kind === "fun" ? 0 : side.points })),
      ),
    ),
    places: latest((figures) => figures.standings().teams.map((row) => ({ ...row, value: row.place }))),
  };
}

/** Whether two states of a season publish the same numbers, whoever's records they stand under. */
export function haveSameFigures(before: Figures, after: Figures): boolean {
  return numbersOf(before) === numbersOf(after);
}

function numbersOf(figures: Figures): string {
  const sides = figures.allMatches(lastWeekScored(figures)).flatMap((match) => match.sides);
  const nights = sides.map(({ points, totals, lines }) => {
    const scored = lines.filter(({ games }) => games.some(Boolean));
    return [points, totals, scored.map(({ average, handicap }) => [average, handicap])];
  });
  const bowled = figures.standings().bowlers.filter(({ games }) => games > 0);
  const averages = bowled.map(({ pins, games, enteringAverage }) => `${pins} ${games} ${enteringAverage}`);
  return JSON.stringify([nights, averages.sort()]);
}

/** Pins the averages and handicaps that were used after `week`, wherever a change would move them. */
export function keepLaterHandicaps(before: Figures, after: Figures, week: number): Season {
  const kept = before.season.weeks.slice(week).flatMap(({ number }): Override[] => {
    const now = new Map(nightsOf(after.matches(number)).map((night) => [night.id, night]));
    return [...new Map(nightsOf(before.matches(number)).map((night) => [night.id, night])).values()]
      .filter(({ id, average, handicap }) => now.get(id)?.average !== average || now.get(id)?.handicap !== handicap)
      .map(({ id, average, handicap }) => ({ week: number, bowlerId: id, average, handicap }));
  });
  return withOverrides(after.season, kept);
}

/** Sets overrides in place of the same bowlers' for the same weeks. One with no figures takes the old one away. */
export function withOverrides(season: Season, overrides: Override[]): Season {
  if (overrides.length === 0) return season;
  const all = new Map([...season.overrides, ...overrides].map((one) => [`${one.week} ${one.bowlerId}`, one]));
  return { ...season, overrides: [...all.values()].filter((one) => one.average !== null || one.handicap !== null) };
}
