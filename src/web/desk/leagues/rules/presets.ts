// The usual ways to give points and handicap. The set-up form and the Rules tab both start from these.
import type { Rules } from "../../../../protocol/leagues/rules.js";
import type { Choice } from "../../../shared/ui/forms/fields.js";

const NONE = { bowlerGame: 0, bowlerSeries: 0, perPins: null, allPlayAll: 0 };

export const POINTS = {
  single: { ...NONE, game: 1, series: 1 },
  games: { ...NONE, game: 2, series: 1 },
  double: { ...NONE, game: 2, series: 2 },
  petersen: { ...NONE, game: 1, series: 0, perPins: 50 },
  all: { ...NONE, game: 0, series: 0, allPlayAll: 1 },
} satisfies Record<string, Rules["points"]>;

export type PointsPreset = keyof typeof POINTS;

export function pointsChoices(games: number): Choice<PointsPreset>[] {
  const headToHead = (["single", "games", "double"] as const).map((preset): Choice<PointsPreset> => {
    const { game, series } = POINTS[preset];
    return [preset, `${game * games + series}-point: ${game} a game, ${series} for the series`];
  });
  return [
    ...headToHead,
    ["petersen", "Petersen: 1 a game, 1 for every 50 pins"],
    ["all", "All-play-all: 1 for every team beaten"],
  ];
}

export function presetOf(points: Rules["points"]): PointsPreset | undefined {
  const isIt = (preset: PointsPreset): boolean =>
    Object.entries(POINTS[preset]).every(([key, value]) => points[key as keyof Rules["points"]] === value);
  return (Object.keys(POINTS) as PointsPreset[]).find(isIt);
}

/** By percent. A scratch league is 0. */
export function handicapChoices(basis: number | undefined): Choice<number>[] {
  return [
    ...[90, 80, 100].map((percent) => [percent, `${percent}% of ${basis ?? "the basis"}`] as const),
    [0, "None: scratch"],
  ];
}

export const FORMATS: Choice<Rules["format"]>[] = [
  ["individual", "Each bowls their own games"],
  ["scotch", "Scotch doubles: every ball in turn"],
  ["baker", "Baker: frames in turn"],
];
