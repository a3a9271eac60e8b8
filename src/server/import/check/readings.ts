// Our own figure for each thing that a file's column may mean, with the sums behind it.
import { sum } from "../../../competition/lists.js";
import { entersAverage } from "../../../competition/score.js";
import type { Figures } from "../../../league/results/figures.js";
import type {
  BowlerStanding,
  GameResult,
  LineResult,
  MatchResult,
  SideResult,
} from "../../../league/results/results.js";
import { bowlerWorking, matchWorking, type MatchWorking } from "../../../league/working/working.js";
import type { Field } from "../../../protocol/files/columns.js";

/** What we make of one row of a file. */
export interface Ours {
  figures: Figures;
  match: MatchResult;
  side: SideResult;
  line: LineResult;
  /** Those that the row has. */
  games: GameResult[];
  /** The bowler's row in a week's standings. */
  after(week: number): BowlerStanding | undefined;
}

export interface Reading<Of> {
  /** Any of these agrees. The nearest is the one that is shown. */
  values(ours: Of): (number | null | undefined)[];
  working(ours: Of): string;
}

const added = (numbers: number[]): string => `${numbers.join(" + ") || 0} = ${sum(numbers)}.`;
const pinsOf = (games: GameResult[]): number[] => games.map(({ total }) => total);
const bowled = (games: GameResult[]): GameResult[] =>
  games.filter(({ kind, total }) => entersAverage({ kind, pins: total }));
const withHandicap = (games: GameResult[]): number => sum(games.map(({ total, handicap }) => total + handicap));

function workingOf({ figures, match, side }: Pick<Ours, "figures" | "match" | "side">): MatchWorking["sides"][number] {
  return matchWorking(figures, match.id).sides[match.sides.indexOf(side)]!;
}

const lineWorking = (ours: Ours): MatchWorking["sides"][number]["lines"][number] =>
  workingOf(ours).lines[ours.side.lines.indexOf(ours.line)]!;

// Some programs leave absent scores out of a series.
const scratchSeries: Reading<Ours> = {
  values: ({ games }) => [sum(pinsOf(games)), sum(pinsOf(bowled(games)))],
  working: ({ games }) => added(pinsOf(games)),
};

const handicapSeries: Reading<Ours> = {
  values: ({ games }) => [withHandicap(games), withHandicap(bowled(games))],
  working: (ours) =>
    `${added([...pinsOf(ours.games), sum(ours.games.map(({ handicap }) => handicap))])} ${lineWorking(ours).handicap}`,
};

function standingAfter(what: "average" | "handicap", weekOf: (ours: Ours) => number): Reading<Ours> {
  return {
    values: (ours) => [
      ours.after(weekOf(ours))?.[what],
      what === "average" ? ours.after(weekOf(ours))?.nextAverage : null,
    ],
    working: (ours) =>
      `After week ${weekOf(ours)}: ${bowlerWorking(ours.figures, ours.line.bowlerId ?? "", weekOf(ours))?.[what] ?? ""}`,
  };
}

const thatWeek = ({ match }: Ours): number => match.week;
const lastWeek = ({ figures }: Ours): number => figures.latestWeek;

/** Points that differ most often come of another pairing. */
function against({ match, side }: Pick<Ours, "match" | "side">): string {
  return `Against ${match.sides.find((other) => other !== side)?.team ?? "a bye"}: `;
}

function pointsOf(own: (ours: Ours) => number | null): Reading<Ours> {
  return {
    values: (ours) => [own(ours) === null ? ours.side.points : ours.line.points],
    working: (ours) =>
      against(ours) +
      workingOf(ours)
        .points.filter(({ line }) => own(ours) === null || line === own(ours))
        .map(({ working }) => working)
        .join(" "),
  };
}

const enteringAverage: Reading<Ours> = {
  values: ({ figures, line }) => [figures.lookup.members.get(line.bowlerId ?? "")?.enteringAverage],
  working: () => "That is the entering average on the roster.",
};

/** A column is read in whichever of these ways agrees most, and the first of those that agree as much. */
export const readings: Partial<Record<Field, Reading<Ours>[]>> = {
  series: [scratchSeries, handicapSeries],
  "handicap series": [handicapSeries],
  average: [
    { values: ({ line }) => [line.average], working: (ours) => lineWorking(ours).average },
    standingAfter("average", thatWeek),
    standingAfter("average", lastWeek),
    {
      values: ({ games }) => [Math.floor(sum(pinsOf(games)) / games.length)],
      working: ({ games }) => `That night: ${sum(pinsOf(games))} ÷ ${games.length}.`,
    },
    enteringAverage,
  ],
  "entering average": [enteringAverage],
  handicap: [
    { values: ({ line }) => [line.handicap], working: (ours) => lineWorking(ours).handicap },
    standingAfter("handicap", thatWeek),
    standingAfter("handicap", lastWeek),
    {
      values: ({ games }) => [sum(games.map(({ handicap }) => handicap))],
      working: (ours) => `For ${ours.games.length} games, each: ${lineWorking(ours).handicap}`,
    },
  ],
  points: [pointsOf(() => null), pointsOf(({ side, line }) => side.lines.indexOf(line))],
};

/** What we make of one figure in a row of a team's totals. `game` counts from 0, and is null for the series. */
export interface OurTotal extends Pick<Ours, "figures" | "match" | "side"> {
  game: number | null;
  label: string;
}

function totalIn({ side, game, label }: OurTotal): { values: (number | null)[]; working: string } | null {
  const { scratch, handicap, total, points } = game === null ? side.series : side.games[game]!;
  if (/av/i.test(label)) return null;
  if (/points|pts|won/i.test(label)) return { values: game === null ? [side.points, points] : [points], working: "" };
  const working = `${scratch} scratch + ${handicap} handicap = ${total}.`;
  if (!/handicap|hdcp|hcp/i.test(label))
    return { values: /scratch/i.test(label) ? [scratch] : [scratch, total], working };
  return { values: /total|pins/i.test(label) ? [total, handicap] : [handicap, total], working };
}

export const teamTotal: Reading<OurTotal> = {
  values: (ours) => totalIn(ours)?.values ?? [],
  working(ours) {
    const { handicaps, points } = workingOf(ours);
    const sums = totalIn(ours)?.working;
    if (sums) return ours.game === null ? sums : `${sums} The handicap: ${handicaps[ours.game]}`;
    const own = points.filter(({ game, line }) => line === null && (ours.game === null || game === ours.game + 1));
    return against(ours) + own.map(({ working }) => working).join(" ");
  },
};
