// A page takes its key from a link's fragment, as in /console/3#key=KEY.
import { z } from "zod";
import { Id, LaneNumber, Name } from "../fields.js";
import { MAX_LANES } from "../limits.js";

export const Role = z.enum([
  "admin",
  "secretary",
  "counter",
  "lane",
  "sheet",
  "match",
  "treasurer",
  "bowler",
  "director",
]);
export type Role = z.infer<typeof Role>;

/** A lane key may make and revoke sheet keys for the sheets on its lanes, and a secretary those of its matches and its bowlers. */
export const NewKey = z.discriminatedUnion("role", [
  z.object({ name: Name, role: z.literal("admin") }),
  z.object({ name: Name, role: z.literal("secretary"), leagueId: Id }),
  z.object({ name: Name, role: z.literal("treasurer"), leagueId: Id }),
  z.object({ name: Name, role: z.literal("director"), tournamentId: Id }),
  z.object({ name: Name, role: z.literal("counter") }),
  z.object({ name: Name, role: z.literal("lane"), lanes: z.array(LaneNumber).min(1).max(MAX_LANES) }),
  z.object({ name: Name, role: z.literal("sheet"), sheetId: Id }),
  z.object({ name: Name, role: z.literal("match"), matchId: Id }),
  z.object({
    name: Name,
    role: z.literal("bowler"),
    bowlerId: Id,
    leagueId: Id.optional().describe("The one league that it covers. A secretary's is always their own"),
  }),
]);
export type NewKey = z.infer<typeof NewKey>;

export const MadeKey = z.object({ id: z.string(), key: z.string().describe("Shown once, and stored only as a hash") });
export type MadeKey = z.infer<typeof MadeKey>;

export const Key = z.object({
  id: z.string(),
  name: z.string(),
  role: Role,
  lanes: z.array(z.int()),
  leagueId: z.string().nullable(),
  sheetId: z.string().nullable(),
  matchId: z.string().nullable(),
  bowlerId: z.string().nullable(),
  tournamentId: z.string().nullable(),
});
export type Key = z.infer<typeof Key>;
