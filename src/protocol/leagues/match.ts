import { z } from "zod";
import { scoreKinds } from "../../competition/score.js";
import { averageSources } from "../../league/results/results.js";
import { weekKinds } from "../../league/season/season.js";

export const MatchGame = z.object({
  total: z.int(),
  kind: z.enum(scoreKinds),
  typed: z.string().describe("As it would be typed: 167, a, a150"),
  handicap: z.int().describe("Differs from the line's in a vacant or shared game"),
  onLanes: z.boolean().describe("Bowled ball by ball here"),
  slot: z.int().describe("The place in the lineup in this game"),
  date: z.iso.date().describe("The day it was bowled"),
  dropped: z.boolean().optional().describe("Not among the team's best scores, so it does not count"),
});
export type MatchGame = z.infer<typeof MatchGame>;

export const MatchLine = z.object({
  bowlerId: z.string().nullable(),
  name: z.string(),
  slot: z.int(),
  average: z.int(),
  averageSource: z.enum(averageSources).describe("`vacancy` means that there is no average, and that score stands in"),
  handicap: z.int(),
  provisional: z.boolean(),
  substitute: z.boolean(),
  date: z.iso.date().nullable().describe("Set when this bowler bowled early or late"),
  games: z.array(MatchGame.nullable()).describe("Null until the game is finished"),
  series: z.int().describe("Scratch"),
  points: z.number().describe("Individual points won"),
  crew: z
    .array(z.object({ bowlerId: z.string().nullable(), name: z.string(), average: z.int() }))
    .optional()
    .describe("In Scotch doubles and Baker, all who bowl the line, in order"),
});
export type MatchLine = z.infer<typeof MatchLine>;

export const TeamTotal = z.object({
  scratch: z.int(),
  handicap: z.int(),
  total: z.int(),
  forfeited: z.boolean(),
  finished: z.boolean(),
  target: z.int().nullable().describe("The scratch score that earns the points against a bye or a forfeit"),
  points: z.number().nullable().describe("Team points won. Null until settled."),
});
export type TeamTotal = z.infer<typeof TeamTotal>;

export const MatchSide = z.object({
  teamId: z.string(),
  team: z.string(),
  version: z.int().describe("Rises only with this side's scores"),
  date: z.iso.date().nullable().describe("Set when this team bowled early or late"),
  points: z.number().describe("From finished games"),
  lost: z.number(),
  unearned: z.number(),
  projected: z.number().describe("If it ended now"),
  pinPoints: z.number().optional().describe("How many of `points` are Petersen points"),
  allPlayAll: z
    .object({ won: z.number(), lost: z.number(), projected: z.number() })
    .optional()
    .describe("How many of its points are against all the teams"),
  totals: z.array(z.int()).describe("Each game with handicap. 0 until it is begun, and when forfeited."),
  games: z.array(TeamTotal),
  series: TeamTotal,
  forfeit: z.object({ games: z.array(z.int()), reason: z.string() }).nullable(),
  signed: z.boolean().describe("Its captain has signed the match's scores as they now stand"),
  lines: z.array(MatchLine).describe("Slots with no scores yet are filled from the roster, so a recap can be blank"),
});
export type MatchSide = z.infer<typeof MatchSide>;

export const Match = z.object({
  id: z.string(),
  week: z.int(),
  date: z.iso.date(),
  lanes: z.array(z.int()),
  sheetId: z.string().nullable(),
  status: z.enum(["upcoming", "postponed", "partial", "finished"]),
  provisional: z.boolean(),
  sealed: z.boolean().describe("Both captains signed, so its own key can change nothing until it is reopened"),
  kind: z.enum(weekKinds).optional().describe("Set when its points add nothing to the standings"),
  occasion: z.string().optional().describe('Its name then, such as "Play-off final"'),
  sides: z.array(MatchSide).describe("The team that starts on the left lane first. A bye has one side."),
});
export type Match = z.infer<typeof Match>;

/** The sums as sentences. Sides, lines and games are in the match's own order. */
export const MatchWorking = z.object({
  sides: z.array(
    z.object({
      lines: z.array(z.object({ average: z.string(), handicap: z.string(), games: z.array(z.string().nullable()) })),
      handicaps: z.array(z.string()).describe("The team's, in each game"),
      points: z.array(
        z.object({
          game: z.int().nullable().describe("Null for the series"),
          slot: z.int().nullable().describe("Null for the team"),
          line: z.int().nullable().describe("The index of the line whose points these are"),
          for: z.enum(["pins", "all-play-all"]).optional().describe("Left out for points that are for winning"),
          won: z.number(),
          working: z.string(),
        }),
      ),
    }),
  ),
});
export type MatchWorking = z.infer<typeof MatchWorking>;

export const BowlerWorking = z.object({ average: z.string(), handicap: z.string() });
export type BowlerWorking = z.infer<typeof BowlerWorking>;

export const NextMatch = z.object({
  leagueId: z.string(),
  league: z.string(),
  matchId: z.string(),
  week: z.int(),
  date: z.iso.date(),
  time: z.string().nullable(),
  lanes: z.array(z.int()),
  teams: z.array(z.string()).describe("The team that starts on the left lane first"),
});
export type NextMatch = z.infer<typeof NextMatch>;

export const TonightsMatch = NextMatch.extend({
  started: z.boolean().describe("It is on the lanes, or has totals from another scorer"),
  moved: z.boolean().describe("Today is not its week's own night"),
});
export type TonightsMatch = z.infer<typeof TonightsMatch>;

export const BowlerLeague = z.object({
  leagueId: z.string(),
  league: z.string(),
  teamId: z.string().nullable().describe("Null for a substitute"),
  team: z.string().nullable(),
  place: z.int().nullable(),
  games: z.int(),
  average: z.int().nullable(),
  handicap: z.int().nullable(),
  next: NextMatch.extend({
    opponent: z.string().nullable().describe("Null on a bye"),
    average: z.int().nullable(),
    handicap: z.int().nullable().describe("Null until the bowler has an average"),
  }).nullable(),
});
export type BowlerLeague = z.infer<typeof BowlerLeague>;
