import { z } from "zod";

const count = z.int("Pins are counted in whole numbers.").min(0, "A ball cannot fell fewer than 0 pins.");

export const ballFields = {
  pins: count.optional().describe("The pins felled, or in five-pin their value"),
  standing: z.array(z.int().min(1).max(10)).max(10).optional().describe("The pins left standing"),
  foul: z.boolean().optional(),
  split: z.boolean().optional().describe("Flags a split when only a count is known"),
};

export const saysWhatFell = (ball: { pins?: number; standing?: number[]; foul?: boolean }): boolean =>
  ball.pins !== undefined || ball.standing !== undefined || ball.foul === true;
export const NOTHING_FELL = "A ball needs pins, standing or foul.";

export const Ball = z.object(ballFields).refine(saysWhatFell, NOTHING_FELL);
export type Ball = z.infer<typeof Ball>;

export const ScoredBall = z.object({
  ...ballFields,
  pins: z.int(),
  mark: z.string(),
  free: z.boolean().optional().describe("A strike that nobody bowled"),
});
export type ScoredBall = z.infer<typeof ScoredBall>;

export const Frame = z.object({
  balls: z.array(ScoredBall),
  total: z.int().nullable().describe("The running total, once it is known"),
  owed: z.boolean().optional().describe("Skipped, or left short by a correction"),
  credited: z.boolean().optional().describe("Not bowled, and worth a tenth of the absent score"),
});
export type Frame = z.infer<typeof Frame>;

export const CardKind = z.enum(["bowled", "pacer", "absent", "vacant", "typed", "out"]);
export type CardKind = z.infer<typeof CardKind>;

export const Game = z.object({
  total: z.int(),
  max: z.int().describe("The best total still possible"),
  complete: z.boolean(),
  frames: z.array(Frame).length(10),
  penalty: z.int().optional().describe("What fouls take off the total, in five-pin"),
  kind: CardKind.optional().describe("Left out for an ordinary game. `out` means no part in this game."),
  slot: z.int().optional().describe("The place in a match's lineup for this game, when that is not the line's own"),
  relief: z.object({ name: z.string(), bowlerId: z.string().nullable(), fromFrame: z.int() }).optional(),
});
export type Game = z.infer<typeof Game>;

/** What the next ball of a frame faces. */
export const NextBall = z.object({
  ball: z.int(),
  newRack: z.boolean().describe("Whether the pinsetter must set all the pins"),
  standing: z.array(z.int()).nullable().describe("Null when only counts are known"),
  legal: z.array(z.int()).describe("The counts possible now"),
  clears: z.enum(["X", "/"]).nullable().describe("The mark for felling all that stand"),
});
export type NextBall = z.infer<typeof NextBall>;

export const DraftFrame = z.object({ balls: z.array(ScoredBall), next: NextBall.nullable() });
export type DraftFrame = z.infer<typeof DraftFrame>;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const DraftBalls = z.object({
  balls: z.string().default("[]").describe("A list of balls, as JSON").transform(parseJson).pipe(z.array(Ball).max(3)),
});
