import { z } from "zod";
import { firstPlaceVerdicts } from "../../league/results/results.js";
import { Match, MatchSide } from "./match.js";
import { NamedTeam, PlayOffs } from "./play-offs.js";

export const WeekStatus = z.enum(["upcoming", "partial", "finished"]);

const FirstPlace = z.enum(firstPlaceVerdicts).optional();

export const TeamStanding = z.object({
  id: z.string(),
  number: z.int(),
  name: z.string(),
  place: z.int(),
  tied: z.boolean().describe("Another team shares the place"),
  withdrawn: z.boolean(),
  won: z.number(),
  lost: z.number(),
  unearned: z.number(),
  percent: z.number().describe("From 0 to 100"),
  scratchPins: z.int(),
  handicapPins: z.int().describe("Pins with handicap"),
  average: z.int().nullable(),
  highGame: z.int().nullable(),
  highSeries: z.int().nullable(),
  projected: z.number().describe("Points won if this week's matches ended now"),
  projectedPlace: z.int(),
  expected: z.number().optional().describe("While a week of tenpin is being bowled, the points likely after it"),
  expectedPlace: z.int().optional(),
  expectedInWeek: z.number().optional().describe("How many of those are from this week"),
  firstPlace: FirstPlace.describe("Set once it is certain, until all is bowled"),
  division: z.object({ name: z.string(), place: z.int(), tied: z.boolean(), firstPlace: FirstPlace }).optional(),
});
export type TeamStanding = z.infer<typeof TeamStanding>;

export const BowlerStanding = z.object({
  id: z.string(),
  name: z.string(),
  teamId: z.string().nullable().describe("Null for a substitute"),
  group: z.string().nullable(),
  games: z.int(),
  pins: z.int(),
  average: z
    .int()
    .nullable()
    .describe("Pins over games, or over the last so many. Before any game, the entering average."),
  enteringAverage: z.int().nullable(),
  nextAverage: z.int().nullable().describe("What the next night uses, which may still be the entering average"),
  handicap: z.int().nullable().describe("For the next night"),
  highGame: z.int().nullable(),
  highSeries: z.int().nullable(),
  toRaise: z.int().nullable().describe("The next series that raises the average"),
  toDrop: z.int().nullable().describe("A series below this drops it"),
});
export type BowlerStanding = z.infer<typeof BowlerStanding>;

const Part = z.object({ number: z.int(), fromWeek: z.int(), toWeek: z.int() });
const Notes = z.array(z.object({ week: z.int(), text: z.string() })).describe("Adjustments, forfeits and roll-offs");

export const Standings = z.object({
  week: z.int(),
  version: z.int(),
  date: z.iso.date(),
  status: WeekStatus,
  provisional: z.boolean(),
  unfinished: z
    .array(z.object({ matchId: z.string(), week: z.int(), teams: z.array(z.string()), postponed: z.boolean() }))
    .describe("Matches of this week and earlier ones that still have points to give"),
  part: Part.nullable().describe("In a split season, the part that `teams` covers"),
  teams: z.array(TeamStanding),
  yearToDate: z.array(TeamStanding).nullable().describe("In a split season"),
  bowlers: z.array(BowlerStanding).describe("Team by team in roster order, then the substitutes"),
  notes: Notes,
});
export type Standings = z.infer<typeof Standings>;

/** The view of the `league:ID` topic: the latest week. Its version is `standings.version`. */
export const LeagueView = z.object({
  name: z.string(),
  standings: Standings,
  matches: z.array(Match),
  champion: NamedTeam.optional(),
});
export type LeagueView = z.infer<typeof LeagueView>;

const TeamProgress = TeamStanding.pick({
  id: true,
  projected: true,
  projectedPlace: true,
  expected: true,
  expectedPlace: true,
  expectedInWeek: true,
});
export type TeamProgress = z.infer<typeof TeamProgress>;

/** The `progress` event. Lay it over a view of the same `version`; a higher one means that a view was missed. */
export const ProgressEvent = z.object({
  leagueId: z.string(),
  version: z.int(),
  week: z.int(),
  matches: z.array(
    z.object({ id: z.string(), sides: z.array(MatchSide.pick({ teamId: true, totals: true, projected: true })) }),
  ),
  teams: z.array(TeamProgress),
  yearToDate: z.array(TeamProgress).optional().describe("In a split season"),
});
export type ProgressEvent = z.infer<typeof ProgressEvent>;

export const High = z.object({ place: z.int(), id: z.string(), name: z.string(), score: z.int(), week: z.int() });
export type High = z.infer<typeof High>;

export const HighLists = z.object({
  scratchGame: z.array(High),
  scratchSeries: z.array(High),
  handicapGame: z.array(High),
  handicapSeries: z.array(High),
});
export type HighLists = z.infer<typeof HighLists>;

const AverageAward = z.object({
  place: z.int(),
  id: z.string(),
  name: z.string(),
  score: z.number().describe("The average or the gain, to two decimals"),
  games: z.int(),
  enteringAverage: z.int().nullable(),
});

const TeamsAndBowlers = z.object({
  teams: HighLists,
  bowlers: HighLists,
  groups: z
    .array(z.object({ group: z.string().nullable(), bowlers: HighLists }))
    .describe("None where there are no groups"),
});

/** One week's best, and the season's up to it. */
export const Highs = z.object({
  week: TeamsAndBowlers,
  season: TeamsAndBowlers,
  averages: z.array(z.object({ group: z.string().nullable(), bowlers: z.array(AverageAward) })),
});
export type Highs = z.infer<typeof Highs>;

export const Places = z.object({
  weeks: z.array(z.int()),
  teams: z.array(z.object({ id: z.string(), name: z.string(), places: z.array(z.int().nullable()) })),
});
export type Places = z.infer<typeof Places>;

export const FinalReport = z.object({
  week: z.int(),
  complete: z.boolean().describe("False while weeks or matches are still to be bowled"),
  minimumGames: z.int(),
  teams: z.array(TeamStanding),
  parts: z.array(Part.extend({ teams: z.array(TeamStanding) })),
  teamHighs: HighLists,
  groups: z.array(
    z.object({
      group: z.string().nullable(),
      highAverage: z.array(AverageAward),
      mostImproved: z.array(AverageAward.extend({ from: z.int().describe("The average that the gain counts from") })),
      highs: HighLists,
    }),
  ),
  notes: Notes,
  playOffs: PlayOffs,
});
export type FinalReport = z.infer<typeof FinalReport>;
