import { z } from "zod";
import { Name } from "../fields.js";
import { PrivateDetails } from "../leagues/reports.js";

export const PrivateRecord = PrivateDetails.extend({
  name: z.string().describe("As the public sees it"),
  fullName: z.string().nullable().describe("Null unless the name is shortened"),
});
export type PrivateRecord = z.infer<typeof PrivateRecord>;

export const PrivateEdit = PrivateDetails.extend({
  shortened: z.boolean().describe("Whether the public sees only the first name and an initial"),
  fullName: Name.describe("Corrects the name of a bowler who is shortened, or is being shortened"),
}).partial();
export type PrivateEdit = z.infer<typeof PrivateEdit>;
