import { z } from "zod";
import type { Contracts } from "../contract.js";
import { ById, DryRun, HistoryOrder, Id, Paging } from "../fields.js";
import { Effects } from "../leagues/effects.js";
import { ChangedLeague } from "../leagues/league.js";

export const LeagueChange = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  by: z.string().describe("The name of the key that made the change"),
  summary: z.string(),
  effects: Effects,
  undoneBy: z.string().nullable().describe("The change that undid this one"),
  undoable: z
    .boolean()
    .describe("False for what no undo can reach, such as balls. A later change may still be in the way."),
});
export type LeagueChange = z.infer<typeof LeagueChange>;

export const DeletedLeague = z.object({
  id: z.string(),
  name: z.string(),
  change: z.string().describe("Undo this change to bring the league back"),
  until: z.iso.datetime(),
});
export type DeletedLeague = z.infer<typeof DeletedLeague>;

export const historyRoutes = {
  "GET /leagues/{id}/history": {
    summary: "List a league's changes, oldest first",
    access: ["secretary"],
    params: ById,
    query: Paging.extend({ order: HistoryOrder.default("oldest").describe("Which come first") }),
    answer: z.array(LeagueChange),
  },
  "POST /leagues/{id}/undo": {
    summary: "Undo any change that no later one stands on",
    access: ["secretary"],
    params: ById,
    query: DryRun,
    body: z.object({ change: Id }),
    answer: ChangedLeague,
  },
  "GET /deleted-leagues": {
    summary: "List the deleted leagues that can still be brought back",
    access: [],
    answer: z.array(DeletedLeague),
  },
} as const satisfies Contracts;
