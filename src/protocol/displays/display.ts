import { z } from "zod";
import { Id, LaneNumber, Name } from "../fields.js";

/** What a display shows. A pair is both lanes of `lane`'s pair on one screen. */
export const Assignment = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("lane"), lane: LaneNumber }),
  z.object({ kind: z.literal("pair"), lane: LaneNumber }),
  z.object({ kind: z.literal("lobby") }),
  z.object({ kind: z.literal("league"), leagueId: Id }),
  z.object({ kind: z.literal("pots"), leagueId: Id }),
  z.object({ kind: z.literal("tournament"), tournamentId: Id }),
]);
export type Assignment = z.infer<typeof Assignment>;

/** The view of the `display:ID` topic. */
export const DisplayView = z.object({
  id: z.string(),
  version: z.int(),
  code: z.string().nullable().describe("What the TV shows until the desk claims it"),
  name: z.string().nullable(),
  shows: Assignment.nullable(),
  identified: z.int().describe("Rises each time the desk asks the display to show its name"),
});
export type DisplayView = z.infer<typeof DisplayView>;

export const Display = z.object({
  id: z.string(),
  name: z.string(),
  shows: Assignment,
  online: z.boolean(),
  seenAt: z.iso.datetime(),
});
export type Display = z.infer<typeof Display>;

export const Claim = z.object({
  code: z.string().max(20).describe("As on the TV, in either case, with or without its space"),
  name: Name.optional().describe("By default, what it shows"),
  shows: Assignment,
});
export type Claim = z.infer<typeof Claim>;

export const DisplaySettings = z.object({ name: Name.optional(), shows: Assignment.optional() });
export type DisplaySettings = z.infer<typeof DisplaySettings>;
