import { z } from "zod";

const Named = z.object({ id: z.string(), name: z.string() });
const Latest = z.array(Named.extend({ from: z.int().nullable(), to: z.int().nullable() }));
const Weekly = z.array(Named.extend({ week: z.int(), from: z.number(), to: z.number() }));

/** What a change does, or with ?dryRun=true would do. Averages and places are the latest ones. */
export const Effects = z.object({
  averages: Latest,
  handicaps: Weekly,
  points: Weekly,
  places: Latest,
  dates: z
    .array(Named.extend({ week: z.int(), from: z.iso.date(), to: z.iso.date() }))
    .optional()
    .describe("Left out when none moves. With no name it is a week's own night, and otherwise one team's match."),
  warnings: z.array(z.string()).optional().describe("What a secretary should know first, if anything"),
});
export type Effects = z.infer<typeof Effects>;
