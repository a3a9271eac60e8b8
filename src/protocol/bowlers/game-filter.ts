import { z } from "zod";
import { DisciplineName, Id, Ordinal } from "../fields.js";

const A_YEAR = "Give the year in which the season began, such as 2026.";

export const GameFilter = z.object({
  discipline: DisciplineName.optional(),
  league: Id.optional().describe("Only the games that enter this league's averages"),
  season: z.coerce
    .number(A_YEAR)
    .int(A_YEAR)
    .min(1000, A_YEAR)
    .max(9999, A_YEAR)
    .optional()
    .describe("The year in which the season began. A season runs from August to July."),
  last: Ordinal.optional().describe("Only the last so many of the games that pass the other filters"),
});
export type GameFilter = z.infer<typeof GameFilter>;
