import { z } from "zod";
import { DisciplineName } from "../fields.js";
import { Effects } from "../leagues/effects.js";
import { Chance, Stake } from "./chance.js";
import { Game, NextBall } from "./game.js";

export const Person = z.object({ name: z.string(), bowlerId: z.string().nullable() });

export const Line = Person.extend({
  id: z.string(),
  side: z.int().nullable().describe("1 or 2 in a match, and in open play on a pair"),
  games: z.array(Game),
  unnamed: z.boolean().optional().describe("Opened by head count, and still waiting for a name"),
  baker: z.array(Person).optional().describe("The bowlers who share this line"),
  slot: z.int().optional(),
  average: z.int().optional(),
  handicap: z.int().optional(),
  provisional: z.boolean().optional().describe("The handicap still depends on tonight's scores"),
});
export type Line = z.infer<typeof Line>;

export const Up = NextBall.extend({
  lane: z.int(),
  line: z.string(),
  game: z.int(),
  frame: z.int(),
  bowler: z.string().optional().describe("Who bowls, where that is not the line's name: Baker, or a relief"),
  stake: Stake.optional().describe("Late in a league game, a high or an award that is in reach"),
});
export type Up = z.infer<typeof Up>;

/** The latest ball of a lane, which undo and move-ball can name. */
export const LastBall = z.object({
  change: z.string(),
  lane: z.int(),
  line: z.string(),
  game: z.int(),
  frame: z.int(),
  mark: z.string(),
});
export type LastBall = z.infer<typeof LastBall>;

/** The latest change that is not a ball. A ball in `last` with a higher version came after it. */
export const LastStep = z.object({
  change: z.string(),
  kind: z.string().describe("As in the history"),
  text: z.string().describe('Such as "skip of Ann"'),
  undoable: z.boolean(),
});
export type LastStep = z.infer<typeof LastStep>;

export const MatchScore = z.object({
  leagueId: z.string(),
  league: z.string(),
  week: z.int(),
  occasion: z.string().optional().describe('Set when it adds nothing to the standings. Such as "Play-off final"'),
  bestScores: z.int().optional().describe("Set when only so many of a team's scores count in a game"),
  provisional: z.boolean(),
  sides: z.array(
    z.object({
      teamId: z.string(),
      team: z.string(),
      points: z.number(),
      handicaps: z.array(z.int()).describe("Each game"),
      totals: z.array(z.int()).describe("Each game so far, with handicap. 0 until it starts, and when forfeited."),
      series: z.int().describe("The running total of those"),
      forfeit: z
        .object({ games: z.array(z.int()), reason: z.string() })
        .optional()
        .describe("As declared. The team takes no turns in these games."),
    }),
  ),
  opponent: z.string().optional().describe("The other team, when one side bowls without it"),
  bankedOn: z.iso.date().optional().describe("The day of one bowler's pre-bowl, which wins no points by itself"),
  byTotal: z
    .boolean()
    .optional()
    .describe("It is won on all its games together, which the lead, the needs and the chance are then about"),
  game: z.int().describe("The earliest unfinished game, or the last. The fields below are about it."),
  leader: z.int().nullable().describe("The side ahead"),
  lead: z.int(),
  target: z.int().nullable().describe("Against a bye or a forfeit, the total with handicap that earns the game"),
  decided: z.boolean().describe("No ball can change who takes the game"),
  needs: z
    .object({
      line: z.string(),
      total: z.int().describe("The least scratch game that wins"),
      text: z.string().describe('Such as "needs a strike and 7"'),
    })
    .nullable()
    .describe("Set when one bowler is left to finish and can still win"),
  chance: Chance.nullable().describe(
    "Each side's chance from 0 to 1, a tie counting half. Against a bye or a forfeit, of reaching the target and of " +
      "missing it. Null outside tenpin, and where the league has turned chances off.",
  ),
});
export type MatchScore = z.infer<typeof MatchScore>;

export const SheetStatus = z.enum(["open", "finished", "closed"]);

export const Sheet = z.object({
  id: z.string(),
  version: z.int(),
  discipline: DisciplineName,
  lanes: z.array(z.int()),
  matchId: z.string().nullable(),
  status: SheetStatus,
  practiceUntil: z.iso.datetime().optional().describe("Until then, by the server's clock, a ball is refused"),
  up: z.array(Up),
  last: z.array(LastBall).describe("The latest first"),
  lastStep: LastStep.optional(),
  lines: z.array(Line),
  match: MatchScore.nullable(),
  tournament: z
    .object({
      id: z.string(),
      name: z.string(),
      occasion: z.string().describe('Such as "Singles, Qualifying"'),
      eventId: z.string(),
      stage: z.int(),
      squadId: z.string().optional(),
      nextLanes: z
        .array(z.int())
        .optional()
        .describe("For each side, the lane that it goes to when this sheet is finished"),
    })
    .optional()
    .describe(
      "Set in a tournament, whose sides cross lanes at every frame. In its matches, `match.leagueId` is its id.",
    ),
});
export type Sheet = z.infer<typeof Sheet>;

/** The answer to every request that opens or changes a sheet. */
export const Changed = z.object({
  change: z.string(),
  sheet: Sheet,
  effects: Effects.optional().describe("In a dry run on a match's sheet, what would move in its league"),
});
export type Changed = z.infer<typeof Changed>;

/** All that is answered for a ball whose sender prefers a minimal answer. */
export type Bowled = Pick<Changed, "change"> & Pick<Sheet, "version" | "up">;

export const Change = z.object({
  id: z.string(),
  version: z.int(),
  at: z.iso.datetime(),
  by: z.string().describe("The name of the key that made the change"),
  kind: z.string().describe("Such as roll, undo, correction or move"),
  line: z.string().optional(),
  name: z.string().optional().describe("Who is on that line"),
  game: z.int().optional(),
  frame: z.int().optional(),
  before: z.string().optional(),
  after: z.string().optional(),
  text: z.string().describe("The change as a sentence"),
});
export type Change = z.infer<typeof Change>;
