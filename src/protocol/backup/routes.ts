import { z } from "zod";
import type { Contracts } from "../contract.js";
import { MAX_BACKUP_BYTES } from "../limits.js";

export const Restored = z.object({ createdAt: z.iso.datetime().describe("When the backup was taken.") });
export type Restored = z.infer<typeof Restored>;

export const backupRoutes = {
  "GET /backup": {
    summary: "Download everything, as it stands at one instant",
    access: [],
    answer: ["application/gzip"],
  },
  "POST /restore": {
    summary: "Restore a backup on a server that has no games or leagues",
    access: [],
    upload: MAX_BACKUP_BYTES,
    answer: Restored,
  },
} as const satisfies Contracts;
