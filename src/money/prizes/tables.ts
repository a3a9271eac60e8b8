// The standings, as prizes need them.
import { sum } from "../../competition/lists.js";
import { partEndsOf, partTitle } from "../../league/play-offs/field.js";
import type { Figures } from "../../league/results/figures.js";
import type { TeamStanding } from "../../league/results/results.js";
import { divisionsOf, lastCountingWeek } from "../../league/season/occasions.js";
import { pointsOnOffer } from "../../league/season/rules.js";
import { bowlsIn } from "../../league/season/season.js";

export interface Table {
  /** As "the first half", or "East in the season". */
  title: string;
  /** In the order of their numbers, which is how odd cents go. */
  finishers: { id: string; place: number }[];
  /** It ended before the league moved here, so nobody knows its order. */
  isUnknown: boolean;
}

/** A team that has withdrawn wins nothing more. */
const stayers = (rows: TeamStanding[]): TeamStanding[] =>
  rows.filter(({ withdrawn }) => !withdrawn).sort((a, b) => a.number - b.number);

/** Each table that place money is paid on. */
export function tablesOf(figures: Figures, byDivision: boolean): Table[] {
  const { season } = figures;
  const ends = partEndsOf(season);
  const divisions = byDivision ? divisionsOf(season) : [];
  return ends.flatMap((week, index) => {
    const rows = stayers(figures.standings(week).teams);
    const title = partTitle(index, ends.length);
    const isUnknown = week < season.firstWeek && rows.every(({ won }) => won === 0);
    if (divisions.length === 0) return { title, isUnknown, finishers: rows };
    return divisions.map((name) => ({
      title: ends.length > 1 ? `${name} in ${title}` : name,
      isUnknown,
      finishers: rows.flatMap(({ id, division }) => (division?.name === name ? { id, place: division.place } : [])),
    }));
  });
}

/** The whole year's records of the teams that see it out. */
export function yearOf(figures: Figures): TeamStanding[] {
  const { teams, yearToDate } = figures.standings(lastCountingWeek(figures.season));
  return stayers(yearToDate ?? teams);
}

/** The points won, and those on offer in the matches to come. Points for pins or against all cannot be foreseen. */
export function projectedPoints(figures: Figures): number {
  const { season } = figures;
  const onOffer = pointsOnOffer(season.rules, season);
  const toCome = season.weeks
    .filter(({ kind, number }) => !kind && number >= season.firstWeek)
    .map(({ number, positionRound }) => {
      const matches = figures.matches(number);
      const isPaired = !positionRound || matches.some(({ sides }) => sides.length > 1);
      if (!isPaired) return onOffer * Math.ceil(season.teams.filter((team) => bowlsIn(team, number)).length / 2);
      const unfinished = matches.filter(({ status }) => status !== "finished");
      return sum(
        unfinished.map(({ sides }) => Math.max(0, onOffer - sum(sides.map((side) => side.points + side.unearned)))),
      );
    });
  return sum(yearOf(figures).map(({ won }) => won)) + sum(toCome);
}
