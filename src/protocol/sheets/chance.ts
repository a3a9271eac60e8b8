import { z } from "zod";

const Share = z.number().min(0).max(1);
const BothSides = z.array(Share).length(2);

export const Chance = z.object({
  game: BothSides,
  series: BothSides,
  aloneInGame: z.int().optional().describe("Against a bye or a forfeit, the side whose figure is a team's chance"),
  aloneInSeries: z.int().optional(),
});
export type Chance = z.infer<typeof Chance>;

export const Stake = z.object({
  goal: z.string().describe('Such as "Season-high game", or the name of an award'),
  total: z.int().describe("The least scratch game that earns it"),
  text: z.string().describe('Such as "needs a strike and 7"'),
});

export const ChanceChart = z.object({
  version: z.int().describe("The sheet's"),
  series: z
    .array(Share)
    .describe("The first side's chance in the series, at the start and after each ball. Empty where there is none."),
  games: z.array(z.object({ game: z.int(), index: z.int().describe("In `series`, just before its first ball") })),
  turning: z
    .object({
      index: z.int().describe("In `series`, just after it"),
      line: z.string(),
      game: z.int(),
      frame: z.int(),
      mark: z.string(),
      bowler: z.string().optional().describe("Who bowled it, where that is not the line's name"),
      side: z.int().describe("The side that it favoured"),
    })
    .nullable()
    .describe("While the series was open, the ball that did most for its winner or present favourite"),
});
export type ChanceChart = z.infer<typeof ChanceChart>;
