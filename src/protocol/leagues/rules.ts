import { z } from "zod";
import { MAX_GAMES_PER_MATCH, MAX_TEAM_SIZE, MAX_WEEKS } from "../../league/season/season.js";
import { DisciplineName } from "../fields.js";

export const WeekNumber = z.int().min(1).max(MAX_WEEKS);
export const Pins = z.int().min(0).max(450);
export const LeagueDate = z.iso
  .date("Give a date such as 2026-09-01.")
  .refine((date) => date >= "1900" && date < "2200", "Give a date between 1900 and 2199.");
export const StartTime = z.iso.time({ precision: -1, error: "Give a time such as 19:00." });

const Points = z.number().min(0).max(100).multipleOf(0.5, "Points are whole or half.");

const Handicap = z.strictObject({
  percent: z.union([z.number().min(0).max(200), z.string().max(12)]).describe('Such as 90, or "66 2/3"'),
  basis: Pins,
  max: Pins.nullable().describe("The most that one bowler gets"),
  negative: z.boolean(),
  team: z.enum(["sum", "difference", "basis"]),
});

export const Rules = z.strictObject({
  handicap: Handicap.nullable().describe("Null in a scratch league"),
  lanes: z.enum(["cross", "stay"]),
  framesPerTurn: z.literal([1, 2, 5]),
  practiceMinutes: z.int().min(0).max(60).describe("Between starting a match on the lanes and its first ball"),
  enteringAverageGames: z
    .int()
    .min(0)
    .max(MAX_WEEKS * MAX_GAMES_PER_MATCH),
  absent: z.strictObject({ minus: Pins }),
  vacancy: z.strictObject({ score: Pins }),
  legalLineup: z.int().min(0).max(MAX_TEAM_SIZE),
  unopposed: z.strictObject({ mode: z.enum(["earn", "win"]), within: Pins }),
  points: z.strictObject({ game: Points, series: Points, bowlerGame: Points, bowlerSeries: Points }),
  splitAfterWeeks: z.array(WeekNumber).max(MAX_WEEKS).describe("The weeks after which team points start again"),
  awards: z.strictObject({
    minimumGames: z.int().min(0).max(10_000).nullable().describe("Null is two thirds of the season's games"),
    substitutes: z.boolean(),
  }),
});
export type Rules = z.infer<typeof Rules>;

/** Rules with any key left out: the `rules` of a request, and the file of `pindeck standings --rules`. */
export const GivenRules = Rules.extend({
  handicap: Handicap.partial().nullable(),
  absent: Rules.shape.absent.partial(),
  vacancy: Rules.shape.vacancy.partial(),
  unopposed: Rules.shape.unopposed.partial(),
  points: Rules.shape.points.partial(),
  awards: Rules.shape.awards.partial(),
}).partial();
export type GivenRules = z.infer<typeof GivenRules>;

export const DefaultsQuery = z.object({
  discipline: DisciplineName.default("tenpin"),
  teamSize: z.coerce.number().int().min(1).max(MAX_TEAM_SIZE).default(5),
  gamesPerMatch: z.coerce.number().int().min(1).max(MAX_GAMES_PER_MATCH).default(3),
});
