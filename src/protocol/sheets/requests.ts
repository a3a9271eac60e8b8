import { z } from "zod";
import { isSomebody, NOBODY, personFields } from "../bowlers/person.js";
import { DisciplineName, Id, LaneNumber } from "../fields.js";
import { MAX_BAKER_BOWLERS, MAX_GAMES, MAX_LINES_PER_LANE } from "../limits.js";
import { Ball, ballFields, NOTHING_FELL, saysWhatFell } from "./game.js";

const GameNumber = z.int().min(1).max(MAX_GAMES);
const FrameNumber = z.int().min(1).max(10);
export const Lanes = z
  .array(LaneNumber)
  .min(1, "Name a lane.")
  .max(2, "A sheet takes one lane or a pair.")
  .refine((lanes) => lanes[0] !== lanes[1], "A pair needs two different lanes.");

export const Somebody = z.object(personFields).refine(isSomebody, NOBODY);
export type Somebody = z.infer<typeof Somebody>;

export const NewLine = z
  .object({
    ...personFields,
    baker: z.array(Somebody).min(2).max(MAX_BAKER_BOWLERS).optional().describe("With the team's name as `name`"),
    side: z.literal([1, 2]).optional().describe("On a pair: the left or right lane, or in a match the team"),
  })
  .refine(isSomebody, NOBODY)
  .refine((line) => !line.baker || !line.bowlerId, "A Baker line takes a team's name, not a bowlerId.");
export type NewLine = z.infer<typeof NewLine>;

const CROWDED = `A lane takes at most ${MAX_LINES_PER_LANE} bowlers.`;

export const OpenSheet = z
  .object({
    lanes: Lanes,
    discipline: DisciplineName.default("tenpin"),
    games: GameNumber.default(1),
    bowlers: z.array(NewLine).max(2 * MAX_LINES_PER_LANE, CROWDED),
    unnamed: z
      .int()
      .min(0)
      .max(2 * MAX_LINES_PER_LANE, CROWDED)
      .default(0)
      .describe("How many more bowlers there are, whose names will be typed at the lane"),
  })
  .refine(({ bowlers, unnamed }) => bowlers.length + unnamed > 0, {
    path: ["bowlers"],
    error: "Name at least one bowler.",
  });
export type OpenSheet = z.infer<typeof OpenSheet>;

export const Expectation = z.object({
  sheetId: Id.optional(),
  line: Id.optional(),
  game: z.int().optional(),
  frame: z.int().optional(),
  ball: z.int().optional(),
});
export type Expectation = z.infer<typeof Expectation>;

export const Roll = z.object({ ...ballFields, expect: Expectation.optional() }).refine(saysWhatFell, NOTHING_FELL);
export type Roll = z.infer<typeof Roll>;

export const Undo = z.object({
  change: Id,
  step: z.boolean().optional().describe("The change is the sheet's `lastStep`, and not a ball"),
});
export type Undo = z.infer<typeof Undo>;

/** Gives a ball, or the whole frame that it ends, to the line that really bowled it. */
export const MoveBall = z.object({ change: Id, line: Id, wholeFrame: z.boolean().default(false) });

export const Correction = z.object({
  balls: z.array(Ball).max(3, "A frame holds at most 3 balls."),
  was: z.array(z.string().max(2)).max(3).optional().describe("The marks that the sender saw"),
});

/** Passes over this turn, or with `untilBack` the rest of the game. */
export const Skip = z.object({
  untilBack: z.boolean().default(false),
  expect: Expectation.optional().describe("Refused unless the line is up for this ball"),
});

/** Calls up every owed frame, or just one. */
export const CatchUp = z.object({ game: GameNumber.optional(), frame: FrameNumber.optional() });

/** Every line's id, or all those of one side, in the new order. */
export const Order = z.object({
  lines: z
    .array(Id)
    .min(1)
    .max(4 * MAX_LINES_PER_LANE),
});

/** Open play has only `bowled` and `out`. */
export const SetKind = z.object({
  kind: z.enum(["bowled", "pacer", "absent", "vacant", "out"]),
  onward: z.boolean().default(false).describe("The later games too"),
});
export type SetKind = z.infer<typeof SetKind>;

/** In a match, the frames that a late or leaving bowler will not bowl. */
export const Credit = z.object({ frames: z.array(FrameNumber).max(10) });

/** In a match. A bare name becomes a new bowler. */
export const Substitute = z
  .object({
    ...personFields,
    game: GameNumber,
    onward: z.boolean().default(true).describe("The later games too"),
    enteringAverage: z.int().min(0).max(450).optional().describe("Only for somebody who is new to the league"),
  })
  .refine(isSomebody, NOBODY);
export type Substitute = z.infer<typeof Substitute>;

export const MoveSheet = z.object({ lanes: Lanes });

export const Reopen = z.object({ lanes: Lanes.optional().describe("By default, those that it was closed on") });
