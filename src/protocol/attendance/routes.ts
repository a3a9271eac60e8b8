import { z } from "zod";
import { Bowler } from "../bowlers/bowler.js";
import type { Contracts } from "../contract.js";
import { ById, Empty, Id } from "../fields.js";

const ofBowler = {
  access: ["secretary", "bowler"],
  params: ById.extend({ date: z.iso.date(), bowlerId: Id }),
  status: 204,
} as const;

export const Taking = z.object({
  teamId: Id,
  forId: Id.optional().describe("Whose place, where a team has several. Only a secretary may say"),
});
export type Taking = z.infer<typeof Taking>;

export const ListedAbsence = z.object({
  date: z.iso.date(),
  week: z.int(),
  teamId: z.string(),
  team: z.string(),
  bowler: Bowler,
  short: z.boolean().describe("The bowler is still in the lineup, and has not bowled ahead"),
  substitute: Bowler.nullable().describe("Who said yes"),
  eligible: z.array(Bowler).describe("Who could take the place"),
});
export type ListedAbsence = z.infer<typeof ListedAbsence>;

export const attendanceRoutes = {
  "GET /leagues/{id}/absences": {
    summary: "List who is out on the nights to come, and which teams are still short",
    access: ["secretary"],
    params: ById,
    answer: z.array(ListedAbsence),
  },
  "PUT /leagues/{id}/absences/{date}/{bowlerId}": {
    ...ofBowler,
    summary: "Say that a bowler is out on a night",
    body: Empty,
  },
  "DELETE /leagues/{id}/absences/{date}/{bowlerId}": {
    ...ofBowler,
    summary: "Say that a bowler is in after all, which takes their place back",
  },
  "PUT /leagues/{id}/substitutes/{date}/{bowlerId}": {
    ...ofBowler,
    summary: "Take the place of somebody who is out. 409 if it has gone",
    body: Taking,
  },
  "DELETE /leagues/{id}/substitutes/{date}/{bowlerId}": { ...ofBowler, summary: "Give such a place back" },
} as const satisfies Contracts;
