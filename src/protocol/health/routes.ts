import { z } from "zod";
import type { Contracts } from "../contract.js";

export const HealthCheck = z.object({
  subject: z.enum(["backups", "backup-disk", "disk", "database", "clock", "screens", "messages", "version"]),
  title: z.string(),
  finding: z.string(),
  advice: z.string().nullable().describe("What to do. Null when all is well."),
});
export type HealthCheck = z.infer<typeof HealthCheck>;

export const healthRoutes = {
  "GET /health": {
    summary: "Check the backups, the disk, the database, the clock, the screens and the outbox",
    access: [],
    query: z.object({ now: z.iso.datetime().optional().describe("The asker's own time, to check the server's by") }),
    answer: z.array(HealthCheck),
  },
} as const satisfies Contracts;
