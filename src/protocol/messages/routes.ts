import { z } from "zod";
import { Bowler } from "../bowlers/bowler.js";
import type { Contracts } from "../contract.js";
import { ById, Empty, Id } from "../fields.js";
import { Email } from "../leagues/reports.js";
import { ByWeek } from "../leagues/requests.js";
import { PushAddress } from "./push.js";
import { MAX_FOLLOWS, subjects } from "./subjects.js";

const Subjects = z.array(z.enum(subjects)).max(subjects.length);

export const Choices = z.object({
  email: Email.nullable().optional().describe("Null erases it"),
  follows: z
    .array(Id)
    .max(MAX_FOLLOWS, `You can follow ${MAX_FOLLOWS} bowlers.`)
    .optional()
    .describe("For `game` and `strikes`"),
  mail: Subjects.optional(),
  push: z.object({ address: PushAddress, subjects: Subjects }).optional().describe("For one phone"),
});
export type Choices = z.infer<typeof Choices>;

export const Chosen = z.object({
  canMail: z.boolean(),
  pushKey: z.string().nullable().describe("To subscribe with. Null where the centre has no HTTPS address"),
  email: z.string().nullable(),
  follows: z.array(Bowler),
  mail: Subjects,
  phones: z.array(z.object({ endpoint: z.string(), subjects: Subjects })).describe("Those that hold this key"),
});
export type Chosen = z.infer<typeof Chosen>;

export const messageRoutes = {
  "GET /bowlers/{id}/messages": {
    summary: "Read what a bowler has asked to be told",
    access: ["bowler"],
    params: ById,
    answer: Chosen,
  },
  "PATCH /bowlers/{id}/messages": {
    summary: "Choose what to be told, by mail or on a phone",
    access: ["bowler"],
    params: ById,
    body: Choices,
    answer: Chosen,
  },
  "POST /stop-mail/{token}": {
    summary: "Stop all mail to the bowler whose mail held this token",
    access: "public",
    params: z.object({ token: Id }),
    status: 204,
  },
  "POST /leagues/{id}/weeks/{week}/send-standings": {
    summary: "Send a week's standings and the league's note to those who asked for them",
    access: ["secretary"],
    params: ByWeek,
    body: Empty,
    answer: z.object({ messages: z.int().describe("None go to those who have had the same figures and note") }),
  },
} as const satisfies Contracts;
