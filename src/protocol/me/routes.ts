import { z } from "zod";
import { Bowler } from "../bowlers/bowler.js";
import type { Contracts } from "../contract.js";
import { ById } from "../fields.js";
import { Count } from "../pots/requests.js";

const Night = z.object({
  date: z.iso.date(),
  time: z.string().nullable(),
  week: z.int(),
  teamId: z.string(),
  team: z.string(),
  matchId: z.string().nullable().describe("Null in a week that is not yet paired"),
  opponent: z.string().nullable().describe("Null on a bye too"),
  lanes: z.array(z.int()),
  average: z.int().nullable().describe("This bowler's for that night. Null until they have one"),
  handicap: z.int().nullable().describe("Null in a scratch league too"),
});

export const OpenPlace = Night;
export type OpenPlace = z.infer<typeof OpenPlace>;

const Attendance = z.enum(["in", "out", "substitute", "resting"]).describe("`resting` is not in the lineup");

export const OwnNight = Night.extend({
  attendance: Attendance,
  underWay: z.boolean(),
  covering: z.boolean().describe("The bowler took an open place, and may give it back"),
  short: z.boolean().describe("The bowler is out, and nobody has their place"),
  coveredBy: z.string().nullable(),
  teammates: z.array(Bowler.extend({ attendance: Attendance })),
});
export type OwnNight = z.infer<typeof OwnNight>;

export const PotOnSale = z.object({
  id: z.string(),
  name: z.string(),
  brackets: z.boolean(),
  entryCents: z.int(),
  count: Count.describe("This bowler's entries"),
  bar: z.string().nullable().describe("Why they cannot buy more here"),
  paidCash: z.boolean().describe("Only the seller can then change them"),
});
export type PotOnSale = z.infer<typeof PotOnSale>;

export const OwnLeague = z.object({
  id: z.string(),
  name: z.string(),
  standing: z
    .object({ team: z.string(), place: z.int(), tied: z.boolean(), teams: z.int() })
    .nullable()
    .describe("Null for a substitute, and before any result"),
  average: z.int().nullable(),
  nights: z.array(OwnNight).describe("From today on, but for one that is finished"),
  postponed: z.array(z.int()).describe("The weeks whose match has been put off, and has no date yet"),
  places: z.array(OpenPlace).describe("Those that this bowler may take"),
  last: z
    .object({
      matchId: z.string(),
      week: z.int(),
      date: z.iso.date(),
      sides: z.array(z.object({ team: z.string(), points: z.number() })).describe("The bowler's own first"),
      games: z.array(z.object({ game: z.int(), total: z.int() })).describe("Those that they bowled"),
    })
    .nullable()
    .describe("The latest match that is finished"),
  account: z
    .object({ balance: z.int(), arrears: z.int() })
    .nullable()
    .describe("Null where the league keeps no money here"),
  pots: z.array(PotOnSale).describe("For the first of `nights`"),
});
export type OwnLeague = z.infer<typeof OwnLeague>;

export const OwnPage = z.object({
  bowler: Bowler,
  today: z.iso.date().describe("The centre's bowling day"),
  currency: z.string(),
  leagues: z.array(OwnLeague).describe("Those that the key covers"),
});
export type OwnPage = z.infer<typeof OwnPage>;

export const ownPageRoutes = {
  "GET /bowlers/{id}/page": {
    summary: "Read a bowler's own nights, open places, accounts and pots",
    access: ["bowler"],
    params: ById,
    answer: OwnPage,
  },
} as const satisfies Contracts;
