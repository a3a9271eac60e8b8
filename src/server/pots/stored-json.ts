import { z } from "zod";
import { potKinds, type Pot } from "../../pots/pot.js";

const Method = z.enum(["cash", "account"]);

export const StoredPot: z.ZodType<Pot> = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(potKinds),
  entryCents: z.int(),
  prizes: z.array(z.int()),
  seriesPrizes: z.array(z.int()),
  sharesTakings: z.boolean(),
  handicap: z.boolean(),
  games: z.array(z.int()),
  byes: z.enum(["first", "fee"]).nullable(),
  marks: z.int(),
  closedTo: z.array(z.string()),
  entries: z.array(z.object({ bowlerId: z.string(), count: z.union([z.int(), z.literal("all")]), pay: Method })),
  draw: z.array(z.array(z.string().nullable())).nullable(),
  drawnByScore: z.boolean(),
  calledOff: z.boolean(),
  handovers: z.array(z.object({ bowlerId: z.string(), cents: z.int(), by: Method })),
  log: z.array(z.object({ at: z.string(), by: z.string(), bowlerId: z.string().nullable(), text: z.string() })),
});
